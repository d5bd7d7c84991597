"""A random table, its limits, and its tidy spelling."""

from dataclasses import dataclass

LONGEST_TEXT = 100_000
LONGEST_TITLE = 80
LONGEST_RESULT = 2_000
MOST_ROWS = 1_000
MOST_LINES = 5_000

BETWEEN_COLUMNS = " · "


def spell(number: int | None) -> str:
    return str(number).replace("-", "−")


@dataclass(frozen=True)
class Row:
    """A bound of None is open."""

    low: int | None
    high: int | None
    text: str

    @property
    def span(self) -> str:
        if self.low is None:
            return f"{spell(self.high)} or less"
        if self.high is None:
            return f"{spell(self.low)}+"
        return spell(self.low) if self.low == self.high else f"{spell(self.low)}–{spell(self.high)}"


@dataclass(frozen=True)
class Table:
    """Rows run from lowest to highest. `note` is whatever else stood above or below them."""

    title: str
    dice: str
    rows: tuple[Row, ...]
    note: str = ""


def write_table(table: Table) -> str:
    """Text that reads back as the same table. Every line is marked, so that none has to be guessed at."""
    title = f"# {table.title}" if table.title else ""
    rows = "\n".join([table.dice, *(f"{row.span}: {row.text}" for row in table.rows)])
    note = f"Note: {table.note}" if table.note else ""
    return "\n\n".join(filter(None, (title, rows, note))) + "\n"
