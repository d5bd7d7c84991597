"""What a character carries."""
