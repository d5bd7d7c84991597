"""Tables printed in columns, where a line holds "1 Fog  4 Rain"."""

import re

from rules.readers.tables.layout import Entry
from rules.readers.tables.spans import Span, split_span

MOST_COLUMNS = 10


def unfolded(entries: list[Entry]) -> list[Entry]:
    """The rows with each further column moved below the one before. The same rows, if there is none."""
    done: list[Entry] = []
    column = entries
    for _ in range(MOST_COLUMNS - 1):
        left, right = _split_column(column)
        if not right:
            break
        done, column = done + left, right
    return done + column


def _split_column(column: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    left, right, before = [], [], column[-1].span
    for entry in column:
        halves = _split_row(entry, before)
        if not halves:
            break
        left.append(halves[0])
        right.append(halves[1])
        before = halves[1].span
    # Only the last line may be short of a column.
    if len(right) < max(len(column) - 1, min(len(column), 2)):
        return column, []
    return left + column[len(left) :], right


def _split_row(entry: Entry, before: Span) -> tuple[Entry, Entry] | None:
    text = entry.text
    for found in re.finditer(r" (?=[0-9])", text):
        span, _ = split_span(text[found.end() : found.end() + 30])
        if span and span.follows(before):
            left, right = text[: found.start()].rstrip(" ·"), split_span(text[found.end() :])[1]
            return (
                (Entry(entry.line, entry.span, [left]), Entry(entry.line, span, [right])) if right else None
            )
    return None
