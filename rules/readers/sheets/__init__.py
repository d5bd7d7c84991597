"""Character sheets as plain text: read as people keep them, and written out tidily."""

from rules.readers.sheets.plain import LONGEST_TEXT, PlainSheet, PlainSpell, as_data
from rules.readers.sheets.reading import read_sheet, tidied
from rules.readers.sheets.writing import write_sheet, write_versions

__all__ = [
    "LONGEST_TEXT",
    "PlainSheet",
    "PlainSpell",
    "as_data",
    "read_sheet",
    "tidied",
    "write_sheet",
    "write_versions",
]
