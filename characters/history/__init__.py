"""A sheet's history, and undo."""
