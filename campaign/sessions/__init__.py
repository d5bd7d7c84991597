"""Game sessions: one night's stretch of the feed."""
