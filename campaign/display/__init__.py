"""Helpers that templates call. frankensheet/web/templating.py gives them their names."""
