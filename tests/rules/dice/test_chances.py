from fractions import Fraction

import icepool
import pytest

from rules.dice.chances import at_least, at_most, enough_succeed


@pytest.mark.parametrize("dice", [(1,), (20,), (6, 4), (6, 12), (4, 6, 8, 10, 30)])
@pytest.mark.parametrize("modifier", [-3, 0, 5])
def test_the_chance_of_a_total_agrees_with_icepool_for_every_target(dice, modifier):
    total = sum(map(icepool.d, dice)) + modifier
    for target in range(-10, sum(dice) + 10):
        assert at_least(target, *dice, modifier=modifier) == total.probability(">=", target)
        assert at_most(target, *dice, modifier=modifier) == total.probability("<=", target)


def test_the_chance_of_enough_successes_agrees_with_icepool():
    attempts = [(6, 5), (8, 5), (30, 5), (6, 7), (6, 1), (12, 5)]
    successes = sum(icepool.d(sides) >= target for sides, target in attempts)
    chances = [at_least(target, sides) for sides, target in attempts]
    for needed in range(len(attempts) + 2):
        assert enough_succeed(needed, chances) == successes.probability(">=", needed)


def test_with_no_attempts_nobody_succeeds():
    assert enough_succeed(1, []) == Fraction(0)
