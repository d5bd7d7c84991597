from fractions import Fraction

import pytest

from campaign.display.numbers import percent
from rules.dice import Tone
from rules.refusal import Refusal
from rules.sets.frankenrules.checks import CHAIN, stepped
from rules.sheet import Edge
from tests.dice import faces
from tests.rules.sets.frankenrules.sheets import RULES, sheet


def rolled_odds(character, option, edge, sides):
    rolls = [RULES.attempt(character, option, edge, faces(face)).rolls[0] for face in range(1, sides + 1)]
    return Fraction(sum(roll.verdict.tone == Tone.GOOD for roll in rolls), sides)


def stealth(character, edge):
    return next(row for row in RULES.derive(character, edge).skills if row.name == "Stealth")


def test_the_odds_up_the_chain_are_the_published_ones():
    shown = [[percent(o.chance) for o in stealth(sheet(Stealth=die), Edge()).options] for die in CHAIN]
    ordinary, trained = zip(*shown, strict=True)
    assert ordinary == ("33%", "50%", "60%", "67%", "80%", "87%")
    assert trained == ("0%", "25%", "40%", "50%", "70%", "80%")


@pytest.mark.parametrize("die", CHAIN)
@pytest.mark.parametrize("edge", [Edge(), Edge(steps=1), Edge(steps=-2, modifier=2), Edge(modifier=-1)])
def test_a_button_shows_the_odds_that_its_faces_give(die, edge):
    character = sheet(Stealth=die)
    row = stealth(character, edge)
    for option in row.options:
        if option.chance:
            assert rolled_odds(character, option.key, edge, row.rolled_as) == option.chance
        else:
            with pytest.raises(Refusal, match="can’t reach 7"):
                RULES.attempt(character, option.key, edge, faces())


def test_stepping_stops_at_both_ends_of_the_chain():
    assert [stepped(8, steps) for steps in (-5, -1, 0, 1, 3, 4, 5)] == [6, 6, 8, 10, 20, 30, 30]


def test_pluck_shows_the_odds_that_its_faces_give():
    character = sheet(pluck=2)
    options = RULES.derive(character, Edge()).pluck
    assert [percent(option.chance) for option in options] == ["65%", "45%", "25%"]
    assert all(rolled_odds(character, option.key, Edge(), 20) == option.chance for option in options)


@pytest.mark.parametrize(("target", "chance"), [(2, 1), (22, 0), (12, Fraction(1, 2))])
def test_a_typed_pluck_target_has_no_automatic_1_or_20(target, chance):
    assert rolled_odds(sheet(pluck=1), "pluck:typed", Edge(target=target), 20) == chance


def test_a_near_certainty_is_never_shown_as_certain():
    assert [percent(Fraction(n, 1000)) for n in (0, 1, 125, 999, 1000)] == ["0%", "1%", "13%", "99%", "100%"]


def test_the_first_cast_holds_on_five_or_more():
    casts = [RULES.spell_cards.first_cast(sheet(Arcana=8), 0, faces(face))[0] for face in range(1, 9)]
    assert casts == [False] * 4 + [True] * 4
    assert RULES.spell_cards.first_cast_odds(sheet(Arcana=8), -2).chance == Fraction(1, 4)
