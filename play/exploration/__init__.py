"""The clock, rests, and talking to NPCs."""
