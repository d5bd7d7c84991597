"""What each record says: its numbers, if it has any, and its text."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise

from rules.random_tables.mentions import is_roll_label
from rules.random_tables.table import BETWEEN_COLUMNS
from rules.readers.tables.cells import Record
from rules.readers.tables.spans import Span, is_date, span_in, split_span, starts_with_date
from rules.refusal import Refusal

_BULLET = re.compile(r"(?:[-*+–—] |[•◦▪▫■□●○‣⁃·∙◆◇►▸➢\uf0a7\uf0b7] ?)(?=\S)")
_LONGEST_LABEL = 40


@dataclass(frozen=True)
class Line:
    record: Record
    whole: str
    span: Span | None
    text: str  # what follows the span or the bullet
    bullet: bool = False
    is_header: bool = False  # a row of column names

    @property
    def number(self) -> int:
        return self.record.number


def read_lines(records: list[Record]) -> list[Line]:
    column = _number_column(records)
    if column is None:
        return _with_dashes_as_marks([_plain(record) for record in records])
    return _tabular(_with_bounds_joined(records, column), column)


def date_refusal(line: int, date: str) -> Refusal:
    return Refusal(
        f"Line {line} has “{date[:30]}” where its numbers belong. Spreadsheets turn ranges such as 1-2 into "
        "dates: format that column as text and type them again, or write “1 to 2”."
    )


def _joined(cells: tuple[str, ...] | list[str]) -> str:
    return BETWEEN_COLUMNS.join(filter(None, cells))


def _cell(record: Record, column: int) -> str:
    return record.cells[column] if column < len(record.cells) else ""


def _plain(record: Record) -> Line:
    whole = _joined(record.cells)
    bullet = _BULLET.match(whole)
    body = whole[bullet.end() :] if bullet else whole
    span, text = (None, body) if starts_with_date(body) else split_span(body)
    return Line(record, whole, span, text, bool(bullet))


def _with_dashes_as_marks(lines: list[Line]) -> list[Line]:
    """Among rows like "1 - Fog", "2 - 3 wolves" is row 2."""
    marks = Counter(line.span.mark for line in lines if line.span and not line.span.spaced)
    mark = max(marks, key=marks.__getitem__, default="")
    if not mark.startswith(" "):
        return lines
    return [
        replace(line, span=Span(line.span.low, line.span.low, mark), text=line.whole.partition(f"{mark} ")[2])
        if line.span and line.span.spaced and not line.span.mark and not line.bullet and mark in line.whole
        else line
        for line in lines
    ]


def _number_column(records: list[Record]) -> int | None:
    """The column headed with a die, or else the first filled one, or else one that counts upwards."""
    wide = [record for record in records if sum(map(bool, record.cells)) > 1]
    spans: dict[int, list[Span | None]] = {}
    for record in wide:
        for column, cell in enumerate(record.cells):
            if (span := span_in(cell)) or is_date(cell):
                spans.setdefault(column, []).append(span)
    columns = sorted(column for column, found in spans.items() if len(found) * 2 >= len(wide))
    if not columns:
        return None
    first_filled = min(next(place for place, cell in enumerate(record.cells) if cell) for record in wide)
    headed = [column for column in columns if is_roll_label(_cell(wide[0], column))]
    counting = [
        column
        for column in columns
        if column == first_filled
        or 2 * sum(bool(a and b and b.follows(a)) for a, b in pairwise(spans[column])) >= len(spans[column])
    ]
    return next(iter(headed + counting), None)


def _with_bounds_joined(records: list[Record], column: int) -> list[Record]:
    """Makes one column of "From" and "To"."""
    rows = [record for record in records if span_in(_cell(record, column))]
    bounds = [(_cell(row, column), _cell(row, column + 1) or _cell(row, column)) for row in rows]
    spans = [span for low, high in bounds if (span := span_in(f"{low}-{high}"))]
    if len(spans) < max(len(rows), 2) or not all(any(row.cells[column + 2 :]) for row in rows):
        return records
    named = any(_cell(record, column + 1).lower() in ("to", "max", "high") for record in records)
    if not named and not all(later.follows(earlier) for earlier, later in pairwise(spans)):
        return records

    def joined(record: Record) -> Record:
        low, high = _cell(record, column), _cell(record, column + 1)
        both = f"{low}-{high}" if span_in(low) and high else low or high
        return replace(record, cells=(*record.cells[:column], both, *record.cells[column + 2 :]))

    return [joined(record) for record in records]


def _tabular(records: list[Record], column: int) -> list[Line]:
    first = next((place for place, record in enumerate(records) if span_in(_cell(record, column))), 0)
    header = records[first - 1] if first and _is_header(records[first - 1]) else None
    labels = [cell.strip("*_:") for cell in header.cells] if header else []
    # The first result needs no label, but a bare 4 from an "HP" column would mean nothing without one.
    results = [place for place, label in enumerate(labels) if label and place != column]
    prefixes = {place: f"{labels[place]}: " for place in results[1:] if not is_roll_label(labels[place])}
    lines = []
    for place, record in enumerate(records):
        cell, whole = _cell(record, column), _joined(record.cells)
        text = _joined(
            [prefixes.get(at, "") + it for at, it in enumerate(record.cells) if it and at != column]
        )
        if text and is_date(cell):
            raise date_refusal(record.number, cell)
        if header and record.cells == header.cells:
            whole = _joined([_cell(header, column), *(labels[at] for at in results[:1])])
            lines.append(Line(record, whole, None, whole, is_header=True))
        elif span := span_in(cell):
            lines.append(Line(record, whole, span, text))
        elif place < first or not text or (line := _plain(record)).span:
            lines.append(_plain(record))
        elif cell:
            raise Refusal(
                f"Line {line.number} has “{cell[:30]}” where its numbers belong. "
                "Write them as 3, 4-6, 13+ or “2 or less”, or take the line out."
            )
        else:
            lines.append(Line(record, text, None, text))
    return lines


def _is_header(record: Record) -> bool:
    return sum(map(bool, record.cells)) > 1 and max(map(len, record.cells)) <= _LONGEST_LABEL
