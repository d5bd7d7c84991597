"""Dice, and the shape of every roll that reaches the feed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import SystemRandom
from typing import TypeVar

T = TypeVar("T")

# Takes a number of sides and returns a face, from 1 up. Tests pass scripted faces.
Roller = Callable[[int], int]

SHAPES = (4, 6, 8, 10, 12, 20, 30)  # the dice that are in the tray, drawn as themselves and charted

_entropy = SystemRandom()


def fair(sides: int) -> int:
    return _entropy.randint(1, sides)


def pick(options: Sequence[T], roller: Roller) -> T:
    return options[roller(len(options)) - 1]


def step_along(chain: Sequence[int], sides: int, steps: int) -> int:
    """A die moved along a chain of sizes. It stops at both ends."""
    return chain[min(max(chain.index(sides) + steps, 0), len(chain) - 1)]


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


@dataclass(frozen=True)
class Die:
    """One die as it landed. A die that was dropped or rerolled stays on show, but doesn't count."""

    sides: int  # 0 if its size is a secret
    face: int
    counts: bool = True


class Tone(StrEnum):
    GOOD = "good"
    MIXED = "mixed"
    BAD = "bad"


@dataclass(frozen=True)
class Verdict:
    text: str
    tone: Tone


@dataclass(frozen=True)
class Roll:
    """`working` is what the table sees from left to right: dice, and the arithmetic between them."""

    working: tuple[Die | str, ...]
    total: int
    caption: str = ""
    target: int | None = None
    verdict: Verdict | None = None


def plus(modifier: int) -> tuple[str, ...]:
    """A modifier as part of a roll's working: nothing at all when it is 0."""
    return (f"{'+' if modifier > 0 else '−'} {abs(modifier)}",) if modifier else ()
