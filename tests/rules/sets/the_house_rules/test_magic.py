from fractions import Fraction

import pytest

from rules.refusal import Refusal
from tests.dice import faces
from tests.rules.sets.the_house_rules.sheets import RULES, sheet


def cast(caster, way, boost=""):
    ways = {each.key: each for each in RULES.casting.ways(caster, "Sleep", settled=True)}
    paid = RULES.casting.pay(caster, ways[way], boost)
    assert not paid.rolls
    return paid.sheet.hp, paid.sheet.stats["cha"], paid.sheet.stats["str"]


def wizard(**stats):
    return sheet(calling="Wizard", traits={"attuned": "Sleep"}, **stats)


@pytest.mark.parametrize(
    ("way", "boost", "left"),
    [
        ("hp", "", (0, 10, 10)),
        ("cha", "", (3, 9, 10)),
        ("str", "", (3, 10, 9)),
        ("str", "damage", (3, 10, 8)),
        ("hp", "duration", (0, 10, 9)),
        ("minor", "", (3, 10, 10)),
    ],
)
def test_what_each_way_of_casting_costs(way, boost, left):
    assert cast(wizard(), way, boost) == left


@pytest.mark.parametrize(
    ("caster", "way", "boost", "cause"),
    [
        (sheet(hp=0), "hp", "", "at least 1"),
        (sheet(*["Rock"] * 11), "hp", "", "encumbered"),
        (sheet(cha=1), "cha", "", "last point of CHA"),
        (wizard(str=2), "str", "damage", "last point of STR"),
        (sheet(), "cha", "damage", "Empower"),
        (sheet(down=1), "cha", "", "only crawl"),
    ],
)
def test_a_spell_is_never_free_or_fatal(caster, way, boost, cause):
    with pytest.raises(Refusal, match=cause):
        cast(caster, way, boost)


def test_only_a_wizard_pays_with_str_and_only_the_attuned_spell_has_free_effects():
    assert [way.key for way in RULES.casting.ways(sheet(), "Sleep", settled=True)] == ["hp", "cha"]
    assert [way.key for way in RULES.casting.ways(wizard(), "Light", settled=True)] == ["hp", "cha", "str"]


def test_a_borrowed_card_holds_on_seven_or_more():
    cards = RULES.amended({"spell_cards": "Yes"}).spell_cards
    assert [cards.first_cast(sheet(), 0, faces(3, face))[0] for face in (3, 4)] == [False, True]
    assert cards.first_cast_odds(sheet(skills={"Scholar": 8, "Spy": 12}), 0).chance == Fraction(33, 48)
