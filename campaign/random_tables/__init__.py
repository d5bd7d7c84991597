"""Random tables: the GM's own, and those of the rules."""
