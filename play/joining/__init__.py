"""Where an invite link leads."""
