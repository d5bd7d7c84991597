"""Searching a campaign."""
