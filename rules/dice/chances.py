"""The exact chances that sheets, calls and recaps show.

The tests check them against icepool. It isn't used here because it would add 2 MiB to the server's memory.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache

# In how many ways each total can come up, starting from a total of 0.
Ways = Sequence[int]


@lru_cache(maxsize=1024)
def at_least(target: int, *dice: int, modifier: int = 0) -> Fraction:
    """The chance that dice of these sizes, plus the modifier, meet or beat the target."""
    return _share_from(target - modifier, _ways_to_roll(dice))


def at_most(target: int, *dice: int, modifier: int = 0) -> Fraction:
    return 1 - at_least(target + 1, *dice, modifier=modifier)


def enough_succeed(needed: int, chances: Iterable[Fraction]) -> Fraction:
    """The chance that at least `needed` of several separate attempts succeed."""
    ways: Ways = [1]
    for chance in chances:
        successes, outcomes = chance.as_integer_ratio()
        ways = _added(ways, [outcomes - successes, successes])
    return _share_from(needed, ways)


@lru_cache(maxsize=512)
def _ways_to_roll(dice: tuple[int, ...]) -> Ways:
    if not dice:
        return [1]
    return _added(_ways_to_roll(dice[:-1]), [0] + [1] * dice[-1])


def _added(one: Ways, other: Ways) -> Ways:
    ways = [0] * (len(one) + len(other) - 1)
    for added, ways_to_add in enumerate(other):
        for total, ways_so_far in enumerate(one, start=added):
            ways[total] += ways_so_far * ways_to_add
    return ways


def _share_from(lowest: int, ways: Ways) -> Fraction:
    return Fraction(sum(ways[max(lowest, 0) :]), sum(ways))
