"""Numbers, odds and dice, as a page shows them."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

from markupsafe import Markup

from rules.dice import SHAPES
from rules.sheet import Option


def commas(number: int) -> str:
    return f"{number:,}".replace("-", "−")


def percent(chance: Fraction) -> str:
    """Rounded, but never to 0% or 100% unless that is the truth."""
    wins, outcomes = chance.numerator, chance.denominator
    rounded = (200 * wins + outcomes) // (2 * outcomes)
    return f"{min(max(rounded, 1), 99) if 0 < wins < outcomes else rounded}%"


def odds(option: Option) -> str:
    """The chance of success and, if there is one, of success at a cost."""
    cost = "" if option.at_a_cost is None else f", and {percent(option.at_a_cost)} at a cost"
    return percent(option.chance) + cost


def shape(sides: int) -> str:
    """The class that draws a die with this many sides."""
    return as_die(sides) if sides in SHAPES else "round"


@lru_cache
def die(sides: int) -> Markup:
    """A die that hasn't been rolled, drawn as its shape."""
    return Markup('<span class="die {}">d{}</span>').format(shape(sides), sides)


def as_die(sides: int) -> str:
    return f"d{sides}"


def as_dice(sizes: Iterable[int]) -> list[str]:
    return [as_die(sides) for sides in sizes]
