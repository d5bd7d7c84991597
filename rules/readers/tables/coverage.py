"""Checks that every roll has exactly one row. If no die is named, it is inferred from the rows."""

from itertools import pairwise
from math import inf

from rules.dice import notation
from rules.dice.notation.expression import MAX_SIDES
from rules.dice.notation.limits import reach
from rules.random_tables.table import spell
from rules.readers.tables.layout import Entry
from rules.refusal import Refusal

_USUAL_SIDES = (4, 6, 8, 10, 12, 20, 30, 100)
_D66 = [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]


def in_order(entries: list[Entry]) -> list[Entry]:
    return sorted(entries, key=_low)


def dice_for(entries: list[Entry], named: notation.Expression | None) -> notation.Expression:
    # Ten-sided dice are marked from 0, and some tables count that way.
    from_zero = (str(named), entries[0].span.low, entries[-1].span.high) in (("d10", 0, 9), ("d100", 0, 99))
    return named if named and not from_zero else _implied_dice(entries)


def _implied_dice(entries: list[Entry]) -> notation.Expression:
    first, last = entries[0].span, entries[-1].span
    low = first.high if first.low is None else first.low
    high = last.low if last.high is None else last.high
    assert low is not None  # no row is open at both ends
    assert high is not None
    if low == 11 and 61 <= high <= 66:
        return notation.read("d66")
    if low in (0, 1) and last.high is not None and 1 < high + 1 - low <= MAX_SIDES:
        return notation.read(_die(high) if low else f"{_die(high + 1)} - 1")
    if 1 < low <= 10 and high % low == 0 and high // low in _USUAL_SIDES:
        return notation.read(f"{low}d{high // low}")
    if low == 1 and high <= 100:
        return notation.read(f"d{next(sides for sides in _USUAL_SIDES if sides >= high)}")
    check_joins(entries, None)
    missing = "No row covers 1, and no" if first.low is not None and low > 1 else "No"
    raise Refusal(
        f"{missing} usual dice run from {spell(low)} to {spell(high)}. "
        "Add any missing rows, or name the dice on a line above the rows, such as 2d6."
    )


def _die(sides: int) -> str:
    if sides == 66:
        raise Refusal("A d66 is tens and units, so no die runs from 1 to 66. Add a row, or take one out.")
    return f"d{sides}"


def check_joins(entries: list[Entry], dice: notation.Expression | None) -> None:
    for entry in entries:
        if _low(entry) > _high(entry):
            raise Refusal(
                f"Line {entry.line} runs backwards, from {spell(entry.span.low)} to "
                f"{spell(entry.span.high)}. Put the lower number first."
            )
    for earlier, later in pairwise(entries):
        if _low(later) <= _high(earlier):
            number = later.span.low if later.span.low is not None else min(_high(earlier), _high(later))
            first, second = sorted((earlier.line, later.line))
            raise Refusal(
                f"Two rows overlap at {spell(int(number))}, on lines {first} and {second}. Change one of "
                "them, or join a line to the one above if it only carries on from there."
            )
        _check_gap(_high(earlier) + 1, _low(later) - 1, dice)


def check_ends(entries: list[Entry], dice: notation.Expression) -> None:
    """The rows must cover the dice's whole range. They may go beyond it, for rolls with a modifier."""
    lowest, highest = reach(dice.term)
    _check_gap(lowest, min(_low(entries[0]) - 1, highest), dice)
    _check_gap(max(_high(entries[-1]) + 1, lowest), highest, dice)


def reaches_top(entries: list[Entry], dice: notation.Expression) -> bool:
    return max(map(_high, entries)) >= reach(dice.term).highest


def _check_gap(low: float, high: float, dice: notation.Expression | None) -> None:
    if str(dice) == "d66":
        missed = [number for number in _D66 if low <= number <= high]
        low, high = (missed[0], missed[-1]) if missed else (1, 0)
    if low <= high:
        gap = spell(int(low)) if low == high else f"{spell(int(low))} to {spell(int(high))}"
        raise Refusal(f"There is a gap: no row covers {gap}. Add a row, or widen the one next to it.")


def _low(entry: Entry) -> float:
    return -inf if entry.span.low is None else entry.span.low


def _high(entry: Entry) -> float:
    return inf if entry.span.high is None else entry.span.high
