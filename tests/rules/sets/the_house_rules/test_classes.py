import pytest

from rules.refusal import Refusal
from rules.sheet import Edge
from tests.dice import faces, seeded
from tests.rules.sets.the_house_rules.sheets import RULES

RANGER = """ranger
skills: Tracker, Archer
GEAR: Bow (d6, 2 slots), Arrows (d8)
Abilities: parry, thief's chance; Never lost, even at night"""


def test_scores_are_four_d4_and_hp_one_d6():
    answers = {
        "name": "A",
        "origin": "B",
        "reason": "C",
        "skill": "Spy (Thief)",
        "class": "Thief",
        "cha": "15",
    }
    new = RULES.create(answers, faces(1, 2, 3, 4, 4, 4, 4, 4, 5))
    assert [new.sheet.stats[key] for key in ("str", "dex", "cha", "max_dex")] == [10, 16, 15, 16]
    assert (new.sheet.hp, new.sheet.skills, len(new.rolls)) == (5, {"Spy": 6}, 3)
    assert [item.resource for item in new.kit] == [None, None, None, 6]


def test_a_chosen_skill_implies_its_class_and_no_other_may_take_it():
    assert RULES.create({"skill": "Priest (Wizard)"}, seeded(1)).spells[0] in (
        "Light",
        "Burning Hands",
        "Sleep",
    )
    with pytest.raises(Refusal, match="isn’t a Fighter’s skill"):
        RULES.create({"class": "Fighter", "skill": "Priest (Wizard)"}, seeded(1))


def test_a_class_of_the_gms_own_has_working_abilities():
    rules = RULES.amended({"classes": RANGER})
    ranger = rules.create({}, seeded(0))
    assert [(item.name, item.damage, item.resource) for item in ranger.kit] == [
        ("Bow", "d6", None),
        ("Arrows", "", 8),
    ]
    assert "parry" in rules.defences(ranger.sheet)
    derived = rules.derive(ranger.sheet, Edge())
    assert (derived.tests[-1].key, derived.abilities[-1]) == ("knack", ("Never lost, even at night", ""))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "from 1"),
        ("Gear: Bow", "name on the line above"),
        ("Ranger", "Skills:"),
        (f"{RANGER}\nHP: 8", "HP: 8"),
    ],
)
def test_a_slip_in_the_classes_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        RULES.amended({"classes": text})
