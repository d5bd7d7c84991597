"""Fitting a spell onto one side of a 5 by 3 inch card, so that fronts and backs stay in step."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache

# In CSS pixels: the room for the text, under a name of one line.
WIDTH, HEIGHT = 432, 220
NAME_SIZE, NAME_WIDTH, NAME_LINE = 19, 270, 26
# The height of the letters and of a line, by class, largest first. They must agree with print.css.
SIZES = {"large": (17, 24), "small": (13, 16), "tiny": (9.5, 11), "least": (7, 8)}


@dataclass(frozen=True)
class Side:
    text: str
    size: str


def fitted(name: str, text: str) -> Side:
    """In the largest letters that fit. If none does, its lines are run together first."""
    room = HEIGHT - NAME_LINE * (_lines(_measured(name), NAME_WIDTH / NAME_SIZE) - 1)
    run_together = " / ".join(line.strip() for line in text.splitlines() if line.strip())
    for layout in (text.strip(), run_together):
        paragraphs = _measured(layout)
        for size, (letter, line) in SIZES.items():
            if len(paragraphs) * line <= room and _lines(paragraphs, WIDTH / letter) * line <= room:
                return Side(layout, size)
    return Side(run_together, "least")


def _measured(text: str) -> list[list[float]]:
    """The width of each word of each line, in ems."""
    return [
        [sum(map(_width, word + " ")) for word in line.split(" ")] for line in text.expandtabs().split("\n")
    ]


def _lines(paragraphs: list[list[float]], width: float) -> int:
    lines = len(paragraphs)
    for words in paragraphs:
        used = 0.0
        for word in words:
            if used and used + word > width:
                lines, used = lines + 1, 0.0
            used += word
            while used > width:
                lines, used = lines + 1, used - width
    return lines


@lru_cache(maxsize=1024)
def _width(character: str) -> float:
    """In ems, and a little too much."""
    if character in "MW@—" or unicodedata.east_asian_width(character) in ("W", "F"):
        return 1.05
    if character in "mw" or character.isupper() or not character.isascii():
        return 0.72
    if character in " .,;:'!fijlrt":
        return 0.25
    return 0.37 if character in "cesz" else 0.48
