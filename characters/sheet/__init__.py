"""The character sheet: editing it and rolling from it."""
