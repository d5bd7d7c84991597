"""The campaign itself: starting, renaming and deleting it."""
