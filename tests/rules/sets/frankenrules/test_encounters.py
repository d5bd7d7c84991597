"""Initiative, attacks and running away, with every face of every die."""

import json
from fractions import Fraction
from itertools import product

import pytest

from rules.dice import Tone
from rules.sets.frankenrules.running_away import PACES, successes_needed
from rules.sheet import Edge
from tests import EXAMPLES_DIR
from tests.dice import faces
from tests.rules.sets.frankenrules.sheets import RULES, carrying, sheet

ODDS = json.loads((EXAMPLES_DIR / "odds.json").read_text())
EVEN, FASTER, SLOWER = PACES


def examples(rule):
    return [example for example in ODDS if example["rule"] == rule]


def flight(pace=EVEN, rules=RULES):
    return rules.calls(())["flight"].make({"pace": pace}, Edge())


def runner(armour="", **skills):
    return sheet(*carrying(worn=[armour] if armour else []), **skills)


@pytest.mark.parametrize("example", examples("initiative"), ids=str)
def test_initiative_gives_the_expected_odds(example):
    party, foes = [sheet(), sheet(Alertness=example["players"])], [sheet(Alertness=example["gm"]), sheet()]
    pairs = list(product(range(1, example["players"] + 1), range(1, example["gm"] + 1)))
    wins = sum(
        RULES.side_initiative.roll(party, foes, faces(*pair)).verdict.tone == Tone.GOOD for pair in pairs
    )
    assert Fraction(wins, len(pairs)) == Fraction(example["players first"])


@pytest.mark.parametrize(("face", "verdict"), [(4, "Even tie: party first"), (3, "Odd tie: foes first")])
def test_a_tie_says_how_it_fell(face, verdict):
    assert RULES.side_initiative.roll([sheet()], [sheet()], faces(face, face)).verdict.text == verdict


@pytest.mark.parametrize("example", examples("running away"), ids=str)
def test_running_away_gives_the_expected_odds_as_shown_and_as_rolled(example):
    call = flight()
    runners = [runner(Physique=die) if die else runner("Plate armour") for die in example["dice"]]
    assert call.chance([call.offer(one) for one in runners]) == Fraction(example["party escapes"])

    results = [
        [call.roll(one, "Physique", faces(face)).verdict.tone == Tone.GOOD for face in range(1, die + 1)]
        if die
        else [None]
        for one, die in zip(runners, example["dice"], strict=True)
    ]
    verdicts = [call.verdict([("Runner", result) for result in each]) for each in product(*results)]
    assert Fraction(sum(v.tone != Tone.BAD for v in verdicts), len(verdicts)) == Fraction(
        example["party escapes"]
    )


def test_a_majority_is_half_and_one():
    assert [successes_needed(runners) for runners in range(1, 6)] == [1, 2, 2, 3, 3]


@pytest.mark.parametrize(
    ("one", "pace", "offered"),
    [
        (runner("Leather coat", Stealth=10), EVEN, ["Physique d6", "Stealth d10"]),
        (runner("Chain mail", Stealth=10), EVEN, ["Physique d6"]),
        (runner("Plate armour", Physique=20), EVEN, ["Physique d12"]),
        (runner("Plate armour"), FASTER, ["Physique d6"]),
        (runner("Plate armour", Physique=30), FASTER, ["Physique d30"]),
        (runner("Plate armour", Physique=8), SLOWER, []),
        (runner(Stealth=8), SLOWER, ["Stealth d6"]),
        (runner(Stealth=30), FASTER, ["Physique d8", "Stealth d30"]),
        (sheet(*carrying(ready=["Plate armour"])), EVEN, ["Physique d6", "Stealth d6"]),
    ],
)
def test_a_runner_is_offered_only_what_is_legal(one, pace, offered):
    assert [option.label for option in flight(pace).offer(one).options] == offered


def test_a_straggler_is_left_behind_or_by_house_rule_stops_everyone():
    results = [("Odile", True), ("Quill", True), ("Bram", None)]
    assert flight().verdict(results).text == "The party escapes, leaving Bram behind"
    strict = flight(rules=RULES.amended({"straggler_stops_all": "Stops the whole party"}))
    assert strict.verdict(results).text == "No escape: Bram can’t run"
    assert strict.chance([strict.offer(one) for one in (runner(), runner(), runner("Plate armour"))]) == 0


def test_an_attack_hits_when_it_meets_the_armour_class():
    blows = [
        RULES.attack(sheet(), "d6", runner("Chain mail"), Edge(), faces(face, 4)) for face in range(1, 21)
    ]
    assert [blow.damage for blow in blows] == [None] * 13 + [4] * 7


def test_a_sneak_attack_rolls_its_die_afresh_for_the_attack_and_the_damage():
    thief = sheet(**{"Sneak Attack": 10})
    blow = RULES.attack(thief, "d4", runner(), Edge(unsuspecting=True), faces(2, 7, 3, 10))
    assert [roll.total for roll in blow.rolls] == [10, 13]


@pytest.mark.parametrize(
    ("hp", "hit", "added"), [(3, 2, None), (3, 3, 0), (3, 7, 4), (0, 2, 2), (0, 0, None)]
)
def test_the_zero_hp_table_gets_the_excess_damage(hp, hit, added):
    assert RULES.damage(sheet(hp=hp), hit, faces()).wound_modifier == added
