"""A whole campaign in one file. See docs/export.md for the format."""
