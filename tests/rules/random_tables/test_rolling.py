import pytest

from rules.dice import Die
from rules.random_tables.rolling import roll_on
from rules.random_tables.table import Row, Table
from rules.readers.tables import read_table
from tests.dice import faces, seeded

DOORS = read_table("1-2 Oak\n3-5 Ash\n6 Iron")


def only(text):
    return Table("", "d2", (Row(1, 2, text),))


def test_the_modifier_is_in_the_working():
    outcome = roll_on(DOORS, 2, faces(1))
    assert (outcome.roll.working, outcome.roll.total, outcome.roll.caption) == ((Die(6, 1), "+ 2"), 3, "d6")
    assert outcome.text == "Ash"


def test_a_roll_past_either_end_takes_the_end_row():
    assert roll_on(DOORS, -9, faces(1)).text == "Oak"
    assert roll_on(DOORS, 9, faces(6)).text == "Iron"


def test_a_roll_between_the_tens_of_a_d66_takes_the_next_row():
    assert roll_on(read_table("11-16 Fog\n21-66 Rain"), 1, faces(1, 6)).text == "Rain"


@pytest.mark.parametrize(
    ("text", "script", "expected"),
    [
        ("2d6 bandits", (3, 4), "7 bandits"),
        ("D4+1 wolves and 1d6gp", (2, 5), "3 wolves and 5gp"),
        ("1d6 × 1,000 coins", (2,), "2000 coins"),
        ("Goblins (2d4)!", (1, 2), "Goblins (3)!"),
        ("1d6 - 2 are asleep", (5,), "5 - 2 are asleep"),
        ("d6 rats and a sword (d8)", (4,), "4 rats and a sword (d8)"),
    ],
)
def test_amounts_in_a_result_are_rolled(text, script, expected):
    assert roll_on(only(text), 0, faces(1, *script)).text == expected


@pytest.mark.parametrize(
    "text",
    ["Sword (d8)", "Staff d6", "a d6 of bone", "Roll 1d6 again", "1d4 HP per round", "two d6s", "2d0 rats"],
)
def test_dice_that_are_only_named_are_left(text):
    outcome = roll_on(only(text), 0, faces(1))
    assert (outcome.text, outcome.inner) == (text, ())


def test_only_the_first_twenty_amounts_are_rolled():
    outcome = roll_on(only("2d6 rats, " * 25), 0, seeded(1))
    assert [roll.caption for roll in outcome.inner] == ["2d6"] * 20
    assert outcome.text.count("2d6") == 5
