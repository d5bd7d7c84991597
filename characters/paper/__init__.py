"""Sheets as plain text, and in print."""
