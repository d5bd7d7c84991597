"""The chance of every total, within a fixed allowance of work.

Each step's cost is estimated from the sizes of its inputs, and not timed, so every machine answers or
refuses the same expressions.
"""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import reduce
from typing import TypeAlias

import icepool  # type: ignore[import-untyped]

from rules.dice.notation.expression import (
    ARITHMETIC,
    MAX_EXPLOSIONS,
    Annotated,
    Bracketed,
    Group,
    Keep,
    Negative,
    Number,
    Operation,
    Operator,
    Pool,
    Term,
)
from rules.refusal import Refusal

Distribution: TypeAlias = "icepool.Die[int]"

# Prices are in steps. One step multiplies two small weights and adds the product to a table.
MAX_STEPS = 4_500_000
STEPS_TO_STORE = 10  # for each outcome of a new distribution
STEPS_TO_RANK = 6  # for each die that is sorted in among those kept so far
SMALL_WEIGHT_BITS = 600

TOO_MUCH = "That is too much to work out exactly, though it can still be rolled. Try fewer or smaller dice."


def settled(pool: Pool) -> Distribution:
    """One die of the pool after its rerolls, and before any explosion."""
    if pool.rerolls_once:
        sides, second_chances = len(pool.faces), len(pool.rerolls)
        return icepool.Die({face: second_chances + sides * (face not in pool.rerolls) for face in pool.faces})
    return icepool.Die(pool.final_faces)


def explosion_chance(pool: Pool) -> Fraction:
    die = settled(pool)
    return Fraction(sum(die.quantity(face) for face in pool.explodes), die.denominator())


class Calculator:
    """Works out distributions until its allowance is spent. Explosions rarer than `negligible` are cut."""

    def __init__(self, negligible: Fraction) -> None:
        self.negligible = negligible
        self.steps_left = MAX_STEPS

    def spend(self, steps: int, *weighing: Distribution) -> None:
        """Pays in advance for steps on the weights of these dice. Long weights cost more."""
        bits = sum(die.denominator().bit_length() for die in weighing)
        self.steps_left -= steps + steps * bits**2 // SMALL_WEIGHT_BITS**2
        if self.steps_left < 0:
            raise Refusal(TOO_MUCH)

    def distribution(self, term: Term) -> Distribution:
        match term:
            case Number(value):
                return icepool.Die([value])
            case Pool(count=count, keep=keep):
                return self.total([self.die(term)] * count, keep)
            case Group(members, keep):
                return self.total([self.distribution(member) for member in members], keep)
            case Bracketed(inner) | Annotated(inner):
                return self.distribution(inner)
            case Negative(inner):
                return self.distribution(Operation(Number(0), Operator.MINUS, inner))
            case Operation(left, operator, right):
                return self.combine(self.distribution(left), operator, self.distribution(right))

    def die(self, pool: Pool) -> Distribution:
        """One die of the pool, with what its explosions add."""
        die = first = settled(pool)
        self.spend(len(first) * STEPS_TO_STORE)
        chance = explosion_chance(pool)
        for depth in range(1, MAX_EXPLOSIONS + 1):
            if chance**depth < self.negligible:
                break
            self.spend(len(die) * (len(pool.explodes) + STEPS_TO_STORE), first, die)
            weights: Counter[int] = Counter()
            for face, weight in first.items():
                for extra, ways in die.items() if face in pool.explodes else [(0, die.denominator())]:
                    weights[face + extra] += weight * ways
            die = icepool.Die(weights)
        return die

    def combine(self, left: Distribution, operator: Operator, right: Distribution) -> Distribution:
        pairs = len(left) * len(right)
        corners = [ARITHMETIC[operator](a, b) for a in _ends(left) for b in _ends(right)]
        outcomes = min(pairs, max(corners) - min(corners) + 1)
        self.spend(pairs + outcomes * STEPS_TO_STORE, left, right)
        result: Distribution = ARITHMETIC[operator](left, right)
        return result

    def total(self, dice: Sequence[Distribution], keep: Keep | None) -> Distribution:
        if not keep or keep.count == len(dice):
            return reduce(lambda total, die: self.combine(total, Operator.PLUS, die), dice)
        # icepool's own pools are often quicker, but what they will cost can't be told beforehand.
        hands: dict[tuple[int, ...], int] = {(): 1}
        for place, die in enumerate(dice, start=1):
            self.spend(len(hands) * len(die) * (STEPS_TO_RANK + keep.count // 4), *dice[:place])
            hands = _deal(hands, die, keep)
        totals: Counter[int] = Counter()
        for hand, weight in hands.items():
            totals[sum(hand)] += weight
        self.spend(len(totals) * STEPS_TO_STORE)
        return icepool.Die(totals)


def _ends(die: Distribution) -> tuple[int, int]:
    return die.min_outcome(), die.max_outcome()


def _deal(hands: dict[tuple[int, ...], int], die: Distribution, keep: Keep) -> Counter[tuple[int, ...]]:
    """A hand is the totals kept so far. Returns each hand's weight after one more die is rolled."""
    dealt: Counter[tuple[int, ...]] = Counter()
    for face, ways in die.items():
        for hand, weight in hands.items():
            dealt[tuple(sorted((*hand, face), reverse=keep.highest)[: keep.count])] += weight * ways
    return dealt
