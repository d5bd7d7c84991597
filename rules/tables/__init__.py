"""Random tables: read from whatever the GM pasted, written out tidily, and rolled."""

from rules.tables.reading import read_table
from rules.tables.rolling import Outcome, roll_on
from rules.tables.table import LONGEST_TEXT, Row, Table, write_table

__all__ = ["LONGEST_TEXT", "Outcome", "Row", "Table", "read_table", "roll_on", "write_table"]
