"""Tables in a sheet, rewritten as the lines that they stand for."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from rules.readers.sheets.lines import Line

BAR = re.compile(r" ?\| ?")
CELL_GAP = re.compile(r" ?; ?|, ?(?!\d{3}\b)")
FIRST_COLUMN = re.compile(r"(?:item|name|weapon|gear|skill|stat|attribute)s?", re.I)
# By column heading: how to write its cell as plain text.
COLUMNS = {
    **dict.fromkeys(("qty", "quantity", "count"), "x{}"),
    **dict.fromkeys(("damage", "dmg"), "damage {}"),
    **dict.fromkeys(("slot", "slots"), "{} slots"),
    **dict.fromkeys(("die", "dice", "score", "value", "current", "note", "notes"), "{}"),
    **dict.fromkeys(("max", "maximum"), "/{}"),
}


def unfolded(lines: Sequence[Line], label: str) -> Iterator[Line]:
    is_label = re.compile(rf"{label}:?", re.I).fullmatch
    columns: list[str] = []
    at = 0
    while at < len(lines):
        line, at = lines[at], at + 1
        cells = _cells(line)
        below = _cells(lines[at]) if at < len(lines) else []
        if len(cells) > 1 and FIRST_COLUMN.fullmatch(cells[0]) and all(map(_column, cells[1:])):
            columns = [_column(cell) for cell in cells[1:]]
        elif columns and "|" in line.text and 0 < len(cells) <= len(columns) + 1 and not line.after_gap:
            yield replace(line, text=_row(cells, columns), bulleted=True)
        elif pairs := _pairs(cells, below, is_label):
            columns, at = [], at + 1
            yield replace(line, raw=pairs, text=pairs)
        else:
            columns = columns if "|" in line.raw and not line.after_gap else []
            yield line


def _cells(line: Line) -> list[str]:
    if line.bulleted or line.verbatim is not None:
        return []
    return (BAR if "|" in line.text else CELL_GAP).split(line.text)


def _column(cell: str) -> str:
    return COLUMNS.get(cell.casefold(), "")


def _row(cells: list[str], columns: list[str]) -> str:
    said = [form.format(cell) for form, cell in zip(columns, cells[1:], strict=False) if cell.strip("-–— ")]
    if columns == ["{}"]:
        return ": ".join([cells[0], *said])
    if "/{}" in columns:
        return f"{cells[0]}: " + "".join(sorted(said, key=lambda part: part[0] == "/")).lstrip("/")
    return f"{cells[0]} ({', '.join(said)})" if said else cells[0]


def _pairs(labels: list[str], values: list[str], is_label: Callable[[str], object]) -> str:
    """A row of labels over a row of their values."""
    if len(labels) == len(values) == 1 and not is_label(labels[0]):
        labels, values = labels[0].split(), values[0].split()
    if not labels or len(labels) != len(values) or any(is_label(cell) or ":" in cell for cell in values):
        return ""
    known = sum(1 for cell in labels if is_label(cell))
    if 2 * known <= len(labels) or any(re.search(r"\d", cell) for cell in labels):
        return ""
    if len(labels) == 1 and not (
        re.match("(?i).*name", labels[0]) or re.fullmatch(r"[-+−d\d/, ]+", values[0])
    ):
        return ""
    return " | ".join(f"{label.rstrip(':')}: {value}" for label, value in zip(labels, values, strict=True))
