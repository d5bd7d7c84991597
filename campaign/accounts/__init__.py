"""Signing up, in and out, and the account page."""
