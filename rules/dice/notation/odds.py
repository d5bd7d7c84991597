"""The range and the mean of an expression.

The mean of a sum or a product follows from the means of its parts, since no die appears in two of them.
Only dividing and keeping need distributions.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from math import comb, prod

from rules.dice.notation.distributions import Calculator, Distribution, explosion_chance, settled
from rules.dice.notation.expression import (
    ARITHMETIC,
    MAX_DICE,
    MAX_EXPLOSIONS,
    MAX_TOTAL,
    Annotated,
    Bracketed,
    Expression,
    Group,
    Keep,
    Negative,
    Number,
    Operation,
    Operator,
    Pool,
    Term,
    pools,
)
from rules.dice.notation.limits import ENDLESS, reach
from rules.refusal import Refusal

# How far the mean of exploding dice may be moved by each of the two things that we leave out: very long
# chains, and the limit on a roll's explosions.
TOLERANCE = Fraction(1, 10**10)

STEPS_TO_COUNT = 8  # for each die at each total, when counting how many get past it


@dataclass(frozen=True)
class Odds:
    """`min` or `max` is None where exploding dice leave the total open."""

    min: int | None
    max: int | None
    mean: Fraction


def odds(expression: Expression) -> Odds:
    term = expression.term
    lowest, highest = reach(term)
    negligible = TOLERANCE / (highest - lowest + 1)
    if _chance_of_running_out(term) > negligible:
        raise Refusal(
            f"These dice may reach the limit of {MAX_EXPLOSIONS} explosions, which is too much to work out "
            "exactly. Try fewer dice, or fewer exploding faces."
        )
    least, most = (end if abs(end) <= MAX_TOTAL else None for end in reach(term, ENDLESS))
    return Odds(least, most, _mean(term, Calculator(negligible / MAX_DICE)))


def _chance_of_running_out(term: Term) -> float:
    """The chance that the dice would explode more often than one roll allows."""
    # The chance of exactly 0, 1, 2... explosions so far. The chance of more than the limit is summed
    # directly, because 1 minus the rest would lose it in rounding.
    chances = [1.0] + [0.0] * MAX_EXPLOSIONS
    spilled = 0.0
    for pool in pools(term):
        again = float(explosion_chance(pool)) if pool.explodes else 0.0
        for _ in range(pool.count):
            exploding = 0.0
            for explosions, chance in enumerate(chances):
                rolling = chance + exploding
                chances[explosions], exploding = rolling * (1 - again), rolling * again
            spilled += exploding
    return spilled


def _mean(term: Term, calculator: Calculator) -> Fraction:
    match term:
        case Number(value):
            return Fraction(value)
        case Pool(count=count, keep=Keep() as keep) if keep.count < count:
            return _mean_of_kept([(calculator.die(term), count)], keep, calculator)
        case Pool(count=count):
            return count * Fraction(settled(term).mean()) / (1 - explosion_chance(term))
        case Group(members, Keep() as keep) if keep.count < len(members):
            kinds = [(calculator.distribution(member), 1) for member in members]
            return _mean_of_kept(kinds, keep, calculator)
        case Group(members):
            return sum((_mean(member, calculator) for member in members), Fraction())
        case Bracketed(inner) | Annotated(inner):
            return _mean(inner, calculator)
        case Negative(inner):
            return -_mean(inner, calculator)
        case Operation(_, Operator.DIVIDE, _):
            return Fraction(calculator.distribution(term).mean())
        case Operation(left, operator, right):
            mean: Fraction = ARITHMETIC[operator](_mean(left, calculator), _mean(right, calculator))
            return mean


def _mean_of_kept(kinds: Sequence[tuple[Distribution, int]], keep: Keep, calculator: Calculator) -> Fraction:
    """The mean of what is kept from so many dice of each kind.

    For each gap between one total and the next, it adds the gap times the number of kept dice above it.
    """
    totals = sorted({total for die, _ in kinds for total in die})
    dice = [die for die, count in kinds for _ in range(count)]
    calculator.spend(len(totals) * len(dice) * (len(kinds) // 2 + STEPS_TO_COUNT), *dice)
    dropped = len(dice) - keep.count
    ways_below = [0] * len(kinds)
    gain = 0
    for total, next_total in pairwise(totals):
        ways = [1]
        for place, (die, count) in enumerate(kinds):
            ways_below[place] += die.quantity(total)
            ways = _count_successes(ways, count, die.denominator() - ways_below[place], ways_below[place])
        gain += (next_total - total) * sum(
            weight * (min(above, keep.count) if keep.highest else max(above - dropped, 0))
            for above, weight in enumerate(ways)
        )
    return Fraction(keep.count * totals[0]) + Fraction(gain, prod(die.denominator() for die in dice))


def _count_successes(ways: list[int], dice: int, hits: int, misses: int) -> list[int]:
    """From the ways to have 0, 1, 2... successes, the same after rolling more dice of one kind."""
    after = [0] * (len(ways) + dice)
    for successes in range(dice + 1):
        new_ways = comb(dice, successes) * hits**successes * misses ** (dice - successes)
        for earlier, earlier_ways in enumerate(ways):
            after[earlier + successes] += earlier_ways * new_ways
    return after
