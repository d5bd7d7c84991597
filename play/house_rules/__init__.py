"""The rules page, and changing the rules."""
