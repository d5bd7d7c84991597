"""The stash, gifts and XP."""
