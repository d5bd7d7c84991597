import pytest

from rules.sheet import Edge, heal
from tests.dice import faces
from tests.rules.sets.frankenrules.sheets import RULES, carrying, sheet


@pytest.mark.parametrize(
    ("zones", "armour_class"),
    [
        ({}, 10),
        ({"worn": ["Leather coat"]}, 12),
        ({"worn": ["Chain mail"]}, 15),
        ({"worn": ["Leather armour", "Plate armour"]}, 17),
        ({"worn": ["Plate armour"], "ready": ["Shield", "Buckler"]}, 18),
        ({"ready": ["Plate armour"], "pockets": ["Buckler"]}, 10),
    ],
)
def test_armour_counts_when_worn_and_one_shield_when_ready(zones, armour_class):
    assert RULES.derive(sheet(*carrying(**zones)), Edge()).armour.armour_class == armour_class


def test_an_attack_rolls_to_hit_and_then_the_weapon():
    attempt = RULES.attack(sheet(), "d8+1", None, Edge(modifier=2), faces(11, 5))
    assert [roll.total for roll in attempt.rolls] == [14, 6]


@pytest.mark.parametrize(("amount", "hp", "is_out"), [(7, 1, False), (8, 0, True), (20, 0, True)])
def test_hp_stops_at_zero(amount, hp, is_out):
    harm = RULES.damage(sheet(), amount, faces())
    assert (harm.sheet.hp, bool(harm.verdict)) == (hp, is_out)


@pytest.mark.parametrize(("before", "after"), [(0, 5), (6, 8), (12, 12)])
def test_healing_stops_at_the_maximum_and_takes_nothing_away(before, after):
    assert heal(sheet(hp=before), 5).sheet.hp == after
