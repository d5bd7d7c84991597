from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rules.parts import resources
from rules.sets.the_house_rules import checks
from rules.sheet import Edge
from tests.dice import faces
from tests.rules.sets.frankenrules.test_encounters import examples
from tests.rules.sets.the_house_rules.sheets import RULES, sheet


@pytest.mark.parametrize("example", examples("test"), ids=str)
def test_a_test_gives_the_expected_odds_as_shown_and_as_rolled(example):
    die = example["die"]
    character = sheet(skills={"Spy": die} if die > 4 else {})
    option = RULES.derive(character, Edge()).tests[0].option
    expected = [Fraction(example[outcome]) for outcome in ("failure", "at a cost", "success")]
    assert [option.failure, option.at_a_cost, option.chance] == expected
    pairs = list(product(range(1, 7), range(1, die + 1)))
    rolled = Counter(
        RULES.attempt(character, option.key, Edge(), faces(*pair)).rolls[0].verdict.tone for pair in pairs
    )
    assert [Fraction(rolled[tone], len(pairs)) for tone in ("bad", "mixed", "good")] == expected


def test_a_score_gives_its_die():
    scores = (0, 7, 8, 11, 12, 14, 15, 17, 18, 30)
    dice = [checks.save(sheet(dex=score), "dex", Edge(), RULES.options).sides for score in scores]
    assert dice == [4, 4, 6, 6, 8, 8, 10, 10, 12, 12]


def test_by_house_rule_a_save_is_a_d20_at_or_under_the_score():
    rules = RULES.amended({"roll_under_saves": "A d20 at or under the score"})
    tones = [
        rules.attempt(sheet(str=12), "save:str", Edge(), faces(f)).rolls[0].verdict.tone for f in range(1, 21)
    ]
    assert tones == ["good"] * 12 + ["bad"] * 8
    assert rules.derive(sheet(str=12), Edge()).saves[0].option.chance == Fraction(3, 5)


def test_only_a_thief_has_the_three_in_six():
    tones = [
        RULES.attempt(sheet(calling="Thief"), "knack", Edge(), faces(f)).rolls[0].verdict.tone
        for f in range(1, 7)
    ]
    assert tones == ["good"] * 3 + ["bad"] * 3
    assert [check.key for check in RULES.derive(sheet(calling="Wizard"), Edge()).tests] == ["unskilled"]


@pytest.mark.parametrize(("sides", "smaller"), [(12, 10), (10, 8), (8, 6), (6, 4), (4, 0)])
def test_a_resource_steps_down_on_one_or_two(sides, smaller):
    left = [resources.use(sides, faces(face))[0] for face in range(1, sides + 1)]
    assert left == [smaller] * 2 + [sides] * (sides - 2)


def test_the_uses_to_expect():
    assert [resources.mean_uses(sides) for sides in (0, 4, 6, 8, 10, 12)] == [0, 2, 5, 9, 14, 20]


@pytest.mark.parametrize(
    ("label", "advantage", "sides"),
    [
        ("Attack: Sword", 0, 8),
        ("Attack: Sword", 1, 6),
        ("A spell", -1, 12),
        ("Something quick", 1, 4),
        ("Attack: Maul", -1, 12),
    ],
)
def test_a_plan_rolls_its_die_a_size_down_for_a_bonus_and_up_for_a_penalty(label, advantage, sides):
    character = sheet("Sword (d8)", "Maul (d20)")
    plan = next(plan for plan in RULES.count_up.plans(character, "") if plan.label == label)
    assert [roll.total for roll in RULES.count_up.roll(character, plan, advantage, lambda top: top)] == [
        sides
    ]


def test_a_fighter_rolls_a_d8_for_a_second_action():
    fighter = sheet(calling="Fighter")
    quick = RULES.count_up.plans(fighter, "")[0]
    assert [roll.total for roll in RULES.count_up.roll(fighter, quick, 1, lambda top: top)] == [4, 8]
