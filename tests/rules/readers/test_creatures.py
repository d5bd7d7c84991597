import re
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.readers.creatures import Statblock, read_creature
from rules.refusal import Refusal
from tests.rules.sets.frankenrules.sheets import RULES

GUARDS = Statblock("Card guard", 3, "5", "d6", {"armour_class": 14}, {"Alertness": 8})


def read(line):
    return read_creature(line, RULES.creatures)


@pytest.mark.parametrize(
    "line",
    [
        "3 Card guard, HP 5, AC 14, d6, Alertness d8",
        "Card guard x3; hp: 5; ac: 14; damage 1d6; alertness D8",
        "3x Card guard (5 HP, 14 AC, d6 dmg, d8 Alertness)",
        "3 Card guard HP 5 AC 14 Alertness d8 d6",
        "- 3 Card guard: AC14, HP5, Alertness d8, d6.",
        "3 Card guard\tHP 5\tArmour class 14\td6\tAlertness d8",
    ],
)
def test_a_line_is_read_however_it_is_laid_out(line):
    assert read(line) == GUARDS


def test_the_rest_of_a_line_is_kept_as_a_note():
    block = read("Knave, HD 2, +3 to hit, rapier d8+1, flees when hurt, hidden")
    assert block == Statblock(
        "Knave", 1, "2d8", "d8 + 1", {"attack": 3}, note="rapier, flees when hurt", hidden=True
    )


def test_a_saved_line_reads_back_the_same():
    block = read("Knave, HP 2d6+1, AC 13, attack -1, 2d4, Sneak Attack d10, cheats")
    assert block.stats == {"armour_class": 13, "attack": -1}
    assert read(block.line(RULES.creatures)) == block
    assert read("2 knave, AC 9").over(block) == replace(
        block, count=2, stats={"armour_class": 9, "attack": -1}
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("HP 5", "Start with a name"),
        ("99 Rat, HP 1", "1 to 30"),
        ("Rat, HP 0", "HP is a number"),
        ("Rat, HP 1, AC 99", "AC is a number"),
        ("Rat, HP 1, Alertness d7", "not d7"),
        ("Rat " * 200, "500 characters"),
    ],
)
def test_a_bad_line_is_refused_with_its_cause(line, cause):
    with pytest.raises(Refusal, match=cause):
        read(line)


SCRAPS = re.split("/", "Rat/HP/AC/d6/d/3/-1/+/,/(/)/x/Alertness/hidden/hd/²/٣/ ")


@given(st.lists(st.sampled_from(SCRAPS)).map("".join))
def test_any_line_gives_a_named_creature_or_a_refusal(line):
    with suppress(Refusal):
        assert read(line).name


@pytest.mark.parametrize(
    "line", ["Goblin, HP 5, hidden in the rafters", "2 hidden Goblin, HP 5", "Goblin hidden, HP 5"]
)
def test_any_mention_of_hiding_hides_a_foe(line):
    assert (read(line).name, read(line).hidden) == ("Goblin", True)


def test_no_number_is_left_in_the_name_that_players_see():
    assert (read("Ogre HD 4, AC 14, HP 20").name, read("Ogre HD 4, HP 20").note) == ("Ogre", "HD 4")
    for line in ("Goblin 14 AC, HP 5", "Goblin ML 7, HP 5"):
        with pytest.raises(Refusal, match="Put a comma after the name"):
            read(line)
