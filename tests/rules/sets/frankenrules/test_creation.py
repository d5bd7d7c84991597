import pytest

from rules.refusal import Refusal
from tests.dice import seeded
from tests.rules.sets.frankenrules.sheets import RULES


def test_one_click_always_makes_a_legal_character():
    for seed in range(200):
        new = RULES.create({}, seeded(seed))
        assert sorted(new.sheet.skills.values()) == [6] * 5 + [8, 8, 10]
        assert 3 <= new.sheet.hp == new.sheet.max_hp <= 8
        assert new.gold in range(30, 181, 10)
        assert len(set(new.words)) == 3
        assert any(item.damage for item in new.kit)


def test_answers_are_kept_and_the_dice_fill_the_gaps():
    for seed in range(30):
        new = RULES.create({"name": "Odile", "third_skill": "Lore", "weapon": "Sickle (d6)"}, seeded(seed))
        assert (new.name, new.sheet.skills["Lore"]) == ("Odile", 8)
        assert sorted(new.sheet.skills.values())[-3:] == [8, 8, 10]
        assert "Sickle" in [item.name for item in new.kit]


def test_one_skill_cannot_be_raised_twice():
    with pytest.raises(Refusal, match="three different skills"):
        RULES.create({"best_skill": "Lore", "second_skill": "Lore"}, seeded(0))
