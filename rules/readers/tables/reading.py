"""From pasted text to a table, or to a refusal that says what to change."""

from rules.dice.notation import Expression
from rules.dice.notation.limits import reach
from rules.random_tables.table import LONGEST_RESULT, LONGEST_TEXT, MOST_ROWS, Row, Table, write_table
from rules.readers.tables import coverage
from rules.readers.tables.cells import read_records
from rules.readers.tables.columns import unfolded
from rules.readers.tables.heading import read_heading
from rules.readers.tables.layout import Entry, lay_out
from rules.readers.tables.lines import read_lines
from rules.readers.tables.spans import Span
from rules.refusal import Refusal


def read_table(text: str) -> Table:
    _check_length(text)
    layout = lay_out(read_lines(read_records(text)))
    heading = read_heading(layout.above, layout.below)
    if layout.numbered:
        entries = _in_one_column(layout.entries, heading.dice)
    else:
        entries = _numbered_for(layout.entries, heading.dice)
    _check_rows(entries)
    entries = coverage.in_order(entries)
    dice = coverage.dice_for(entries, heading.dice)
    coverage.check_joins(entries, dice)
    coverage.check_ends(entries, dice)
    rows = tuple(Row(entry.span.low, entry.span.high, entry.text) for entry in entries)
    table = Table(heading.title, str(dice), rows, heading.note)
    _check_length(write_table(table))  # or the table could be created, but never saved again
    return table


def _check_length(text: str) -> None:
    if len(text) > LONGEST_TEXT:
        raise Refusal(f"A table is at most {LONGEST_TEXT:,} characters long. Split it into smaller ones.")


def _in_one_column(entries: list[Entry], dice: Expression | None) -> list[Entry]:
    if dice:
        return entries if coverage.reaches_top(entries, dice) else unfolded(entries)
    if len(unfolded(entries)) > len(entries):
        raise Refusal(
            f"Line {entries[0].line} may hold several rows side by side. "
            "Name the die on a line above the rows, such as d20, to settle it."
        )
    return entries


def _numbered_for(entries: list[Entry], dice: Expression | None) -> list[Entry]:
    """A list without numbers has one entry for each total of its dice."""
    if not dice:
        return entries
    lowest, highest = reach(dice.term)
    totals = range(lowest, min(highest, lowest + MOST_ROWS) + 1)
    numbers = [total for total in totals if str(dice) != "d66" or 1 <= total % 10 <= 6]
    if len(entries) > len(numbers):
        raise Refusal(
            f"The list has {len(entries)} entries, and {dice} has only {len(numbers)} totals. "
            "Join any lines that belong together, or number the rows."
        )
    return [
        Entry(it.line, Span(number, number), it.parts) for it, number in zip(entries, numbers, strict=False)
    ]


def _check_rows(entries: list[Entry]) -> None:
    if len(entries) < 2:
        raise Refusal("A table needs at least two rows. Put each on its own line, such as “1-3 Fog”.")
    if len(entries) > MOST_ROWS:
        raise Refusal(f"A table has at most {MOST_ROWS:,} rows. Split it into smaller ones.")
    for entry in entries:
        if not entry.text:
            raise Refusal(
                f"Line {entry.line} has a number but no result. Add one, or take out a page number."
            )
        if len(entry.text) > LONGEST_RESULT:
            raise Refusal(
                f"The result on line {entry.line} is over {LONGEST_RESULT:,} characters long. Shorten it."
            )
