"""Fitting a spell onto one side of a 5 by 3 inch card, so that fronts and backs stay in step."""

import unicodedata
from dataclasses import dataclass

# In CSS pixels: the room for the text, under a name of one line.
WIDTH, HEIGHT = 432, 216
NAME_SIZE, NAME_WIDTH, NAME_LINE = 19, 270, 26
# The height of the letters and of a line, by class, largest first. They must agree with print.css.
SIZES = {"large": (17, 24), "small": (13, 16), "tiny": (9.5, 11), "least": (7, 8)}


@dataclass(frozen=True)
class Side:
    text: str
    size: str


def fitted(name: str, text: str) -> Side:
    """In the largest letters that fit. If none does, its lines are run together first."""
    room = HEIGHT - NAME_LINE * (_lines(name, NAME_WIDTH / NAME_SIZE) - 1)
    run_together = " / ".join(line.strip() for line in text.splitlines() if line.strip())
    for layout, sizes in ((text.strip(), ("large", "small", "tiny")), (run_together, SIZES)):
        for size in sizes:
            letter, line = SIZES[size]
            if _lines(layout, WIDTH / letter) * line <= room:
                return Side(layout, size)
    return Side(run_together, "least")


def _lines(text: str, width: float) -> int:
    """How many it wraps to at most, with the width in ems."""
    lines = 0
    for paragraph in text.split("\n"):
        lines, used = lines + 1, 0.0
        for word in paragraph.expandtabs().split(" "):
            length = sum(map(_width, word + " "))
            if used and used + length > width:
                lines, used = lines + 1, 0.0
            full, used = divmod(used + length, width)
            lines += int(full)
    return lines


def _width(character: str) -> float:
    """In ems, and a little too much."""
    if character in "MW@—" or unicodedata.east_asian_width(character) in "WF":
        return 1.05
    if character in "mw" or character.isupper() or not character.isascii():
        return 0.75
    return 0.28 if character in " .,;:'!il" else 0.48
