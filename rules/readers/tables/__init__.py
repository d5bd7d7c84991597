"""Random tables, read from whatever the GM pasted."""

from rules.readers.tables.reading import read_table

__all__ = ["read_table"]
