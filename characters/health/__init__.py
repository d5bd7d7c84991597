"""Damage, healing and wounds."""
