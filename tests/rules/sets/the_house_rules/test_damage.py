import pytest

from rules.refusal import Refusal
from rules.sheet import DIRECT, Edge
from tests.dice import faces
from tests.rules.sets.the_house_rules.sheets import RULES, sheet


def state(harm):
    return harm.sheet.hp, harm.sheet.stats["str"], harm.verdict and harm.verdict.text


def test_the_worked_example():
    harm = RULES.damage(sheet("Light armour"), 8, faces(3, 3))
    assert harm.account == "8 − 1 armour = 7 · HP 3 → 0 · STR 10 → 6"
    assert (harm.rolls[0].caption, harm.verdict.text) == ("STR save, d6 + d4", "Downed")


@pytest.mark.parametrize(
    ("hit", "dice", "after"),
    [
        (2, (), (1, 10, None)),
        (3, (), (0, 10, None)),
        (4, (3, 3), (0, 9, "Downed")),
        (4, (3, 4), (0, 9, "Stays up, at a cost")),
        (4, (4, 5), (0, 9, "Stays up, at a cost")),
        (4, (4, 6), (0, 9, "Stays up")),
        (12, (6, 4), (0, 1, "Stays up")),
        (13, (), (0, 0, "STR 0: death, if the GM confirms it")),
    ],
)
def test_damage_comes_off_hp_and_then_str_with_a_save(hit, dice, after):
    assert state(RULES.damage(sheet(), hit, faces(*dice))) == after


def test_armour_is_at_most_three_and_never_heals():
    knight = sheet("Heavy armour", "Shield")
    assert [RULES.damage(knight, hit, faces()).sheet.hp for hit in (1, 3, 4)] == [3, 3, 2]
    assert RULES.damage(knight, 1, faces(), DIRECT).sheet.hp == 2


def test_armour_fills_a_slot_a_point_and_heavy_armour_is_bulky():
    gear = sheet("Mail (armour 2)", "Cuirass (3 armour, 1 slot)").gear
    assert [(item.slots, item.bulky) for item in gear] == [(2, False), (1, True)]


def test_only_a_fighter_on_their_feet_parries():
    harm = RULES.damage(sheet("Mail", calling="Fighter"), 8, faces(4), "parry")
    assert harm.account == "8 − 4 parry − 2 armour = 2 · HP 3 → 1"
    for other in (sheet(calling="Thief"), sheet(calling="Fighter", down=1)):
        with pytest.raises(Refusal, match="Parry ability"):
            RULES.damage(other, 8, faces(), "parry")


@pytest.mark.parametrize(
    ("calling", "unaware", "most"), [("Thief", True, 12), ("Thief", False, 6), ("Wizard", True, 6)]
)
def test_an_attack_always_hits_and_a_thief_deals_d12_to_the_unaware(calling, unaware, most):
    assert (
        RULES.attack(
            sheet(calling=calling), "d6", sheet(), Edge(unsuspecting=unaware), lambda top: top
        ).damage
        == most
    )


def test_the_downed_cannot_attack():
    with pytest.raises(Refusal, match="only crawl"):
        RULES.attack(sheet(down=2), "d6", None, Edge(), faces())


@pytest.mark.parametrize(
    ("gear", "hp"),
    [
        (["Rock"] * 10, 3),
        (["Rock"] * 11, 0),
        (["Ladder"] * 2 + ["Rock"] * 8, 3),
        (["Ladder"] * 2 + ["Heavy armour"], 0),
    ],
)
def test_more_than_ten_slots_or_two_bulky_items_is_encumbered(gear, hp):
    assert RULES.derive(sheet(*gear), Edge()).hp == hp


def test_damage_to_the_encumbered_goes_to_str_and_spares_the_stored_hp():
    assert state(RULES.damage(sheet(*["Rock"] * 11), 2, faces(6, 6))) == (3, 8, "Stays up")


def test_creatures_follow_the_same_rule_unless_the_gm_says_they_die_at_zero():
    assert state(RULES.damage(sheet(creature=True), 4, faces(1, 1))) == (0, 9, "Downed")
    rules = RULES.amended({"creatures_die_at_zero": "Die at 0 HP"})
    assert state(rules.damage(sheet(creature=True), 3, faces())) == (0, 10, "Dead")
    assert state(rules.damage(sheet(), 3, faces())) == (0, 10, None)


def test_the_untended_have_an_hour_and_another_hit_does_not_wind_it_back():
    lain = RULES.dying.pass_time(sheet(down=1, hp=0), 59)
    assert RULES.dying.peril(RULES.damage(lain, 1, faces(1, 1)).sheet).minutes_left == 1
    assert RULES.dying.peril(RULES.dying.pass_time(lain, 1)).minutes_left == 0
    assert RULES.dying.peril(RULES.dying.pass_time(RULES.dying.tend(lain), 600)) is None


@pytest.mark.parametrize(
    ("before", "night", "after"),
    [
        (sheet(hp=0, str=4), False, (6, 4, 0)),
        (sheet(hp=0, str=4), True, (6, 10, 0)),
        (sheet(hp=0, str=4, down=1), False, (6, 4, 1)),
        (sheet(hp=0, str=4, down=2), False, (6, 4, 0)),
        (sheet(hp=0, str=4, down=2, traits={"deprived": "food"}), True, (0, 4, 2)),
        (sheet(hp=0, str=0), True, (0, 0, 0)),
    ],
)
def test_what_a_rest_and_a_night_restore(before, night, after):
    rested = RULES.resting.rest(before, night=night).sheet
    assert (rested.hp, rested.stats["str"], rested.stats["down"]) == after
