"""Running the game for the whole party."""
