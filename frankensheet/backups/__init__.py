"""Copies of the SQLite database: taking them, pruning them and putting one back."""
