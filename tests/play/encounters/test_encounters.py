import pytest

from campaign.models import Entry
from tests.cast import fresh, words
from tests.factories import ItemFactory


def add(table, line, **options):
    table.gm.do("add-creatures", line=line, **options)
    return table.campaign.creatures.latest("pk")


def next_round(table):
    table.gm.do("next-round", round=fresh(table.campaign).round)


def last_entry():
    return Entry.objects.latest("pk").uid


@pytest.fixture
def guard(table):
    return add(table, "Card guard, HP 5, AC 14, d6")


@pytest.fixture
def sword(table):
    return ItemFactory(character=table.odile, name="Sword", damage="d8")


@pytest.fixture
def rope(table, guard):
    """Stored, with an encounter in its first round."""
    next_round(table)
    pack = ItemFactory(character=table.odile, name="Backpack", kind="pack", zone="pack")
    return ItemFactory(character=table.odile, name="Rope", zone="stored", inside=pack)


def test_foes_are_numbered_as_they_come_into_view(table):
    add(table, "3 Rat, HP 1, hidden")
    assert words(table.ana.get("fight")) == ""
    table.gm.do("reveal-foes", uid=table.campaign.creatures.latest("pk").uid)
    assert words(table.ana.get("fight")) == "Foes No target Rat"
    table.gm.do("reveal-foes")
    assert words(table.ana.get("fight")) == "Foes No target Rat 1 Rat 2 Rat 3"


def test_a_saved_creature_is_added_by_name_with_its_hp_rolled_for_each(table, dice):
    assert "isn’t a saved creature" in table.gm.refused("add-creatures", line="2 Wolf")
    dice.load(1, 2, 6)
    add(table, "Hound, HP d6+1, AC 13", save="on")
    add(table, "2 hounds, AC 11")
    hounds = [(str(foe), foe.hp, foe.stats["armour_class"]) for foe in table.campaign.creatures.all()]
    assert hounds == [("Hound 1", 2, 13), ("Hound 2", 3, 11), ("Hound 3", 7, 11)]


def test_the_most_alert_who_can_act_rolls_for_each_side(table, guard, dice):
    add(table, "Tam, HP 3, Alertness d10", side="hireling")
    sleeper = add(table, "Hawk, HP 1, Alertness d20")
    table.gm.do("harm-creature", sleeper.uid, amount=1)
    dice.load(9, 6)
    next_round(table)
    assert table.ana.feed()[-1] == "Round 1 · Initiative Tam 9 Alertness d10 Foes 6 Party first"
    assert "Card guard 6 Alertness d6" in table.gm.feed()[-1]


def test_two_gms_pressing_next_round_pass_one(table, guard):
    next_round(table)
    assert "just changed" in table.gm.refused("next-round", round=0)
    assert fresh(table.campaign).round == 1


def test_a_round_needs_a_foe(table):
    assert "No foe is able to act" in table.gm.refused("next-round", round=0)
    assert fresh(table.campaign).round == 0


def test_ending_clears_the_foes_and_keeps_the_hirelings(table, guard):
    tam = add(table, "Tam, HP 3, hireling")
    next_round(table)
    table.gm.do("end-encounter")
    assert (list(table.campaign.creatures.all()), fresh(table.campaign).round) == ([tam], 0)


def test_damage_is_applied_from_the_feed_once(table, guard, sword, dice):
    dice.load(13, 3)
    table.ana.do("attack", sword, aim=guard.uid, to="everyone")
    attack = last_entry()
    assert fresh(guard).hp == 5
    table.gm.do("apply-damage", attack)
    for uid in (attack, last_entry()):
        assert "already" in table.gm.refused("apply-damage", uid)
    assert fresh(guard).hp == 2
    assert table.kit.feed()[-1] == (
        "Odile attacks Card guard with Sword 13 + 1 = 14 to hit Hit 3 d8 damage Card guard is hit for 3"
    )


def test_a_miss_has_no_damage_to_apply(table, guard, sword, dice):
    dice.load(12)
    table.ana.do("attack", sword, aim=guard.uid, to="everyone")
    assert "Apply" not in table.gm.feed()[-1]


def test_the_gm_chooses_who_takes_an_attack_with_no_target(table, guard, sword, dice):
    dice.load(1, 8)
    table.ana.do("attack", sword, to="everyone")
    table.gm.do("apply-damage", last_entry(), aim=guard.uid)
    assert "Card guard is down" in words(table.ana.get("fight"))


def test_a_foes_hit_leads_to_the_zero_hp_table_and_a_wound(table, dice):
    ogre = add(table, "Ogre, HP 20, d12")
    dice.load(9, 11, 7)
    table.gm.do("creature-attack", ogre.uid, aim=table.odile.uid, to="everyone")
    assert table.ana.feed()[-1] == "Ogre attacks Odile 11 damage Hit against AC 10"
    table.gm.do("apply-damage", last_entry())
    assert "The 3 damage past 0 is added" in words(table.ana.get("prompts"))
    assert words(table.kit.get("prompts")) == ""

    wound = table.odile.wounds.get()
    table.ana.do("roll-wound", table.odile, wound)
    table.gm.do("roll-wound", table.odile, wound)
    table.ana.do("keep-wound", table.odile, wound)
    assert "An eye, gone" in words(table.kit.get("sheet", table.odile)).partition("Skills")[0]
    assert words(table.ana.get("prompts")) == ""


def test_only_the_gm_declares_a_death_or_undoes_one(table):
    assert table.ana.post("put-away", table.odile, dead="").status_code == 403
    table.gm.do("put-away", table.odile, dead="")
    assert table.ana.post("bring-back", table.odile).status_code == 403


def test_a_fetch_begun_in_round_one_that_rolls_three_arrives_in_round_four(table, rope, dice):
    dice.load(2)
    table.ana.do("fetch-item", rope)
    assert "In hand in round 4" in table.kit.feed()[-1]
    assert "already digging" in table.ana.refused("fetch-item", rope)
    for left in ("3 rounds", "2 rounds", "1 round"):
        assert f"Rope: {left}" in words(table.gm.get("dashboard"))
        next_round(table)
    assert fresh(rope).zone == "ready"


def test_a_fetch_waits_for_room(table, rope, dice):
    in_the_way, *_ = ItemFactory.create_batch(4, character=table.odile)
    dice.load(1)
    table.ana.do("fetch-item", rope)
    for _ in range(3):
        next_round(table)
    assert "Needs room" in words(table.ana.get("sheet", table.odile))
    table.ana.do("move-item", in_the_way, zone="not-carried")
    assert fresh(rope).zone == "ready"


def test_a_fetch_arrives_when_the_encounter_ends(table, rope):
    table.ana.do("fetch-item", rope)
    table.gm.do("end-encounter")
    assert (fresh(rope).zone, fresh(rope).rounds_to_fetch) == ("ready", None)


@pytest.mark.parametrize("how", ["cancel", "drop the pack"])
def test_a_fetch_can_be_given_up(table, rope, how):
    table.ana.do("fetch-item", rope)
    if how == "cancel":
        table.ana.do("cancel-fetch", rope)
    else:
        table.ana.do("move-item", rope.inside, zone="not-carried")
    table.gm.do("end-encounter")
    assert fresh(rope).zone == "stored"


def test_in_an_encounter_there_is_no_way_round_a_fetch(table, rope):
    for zone in ("ready", "pockets", "not-carried"):
        assert "fetched first" in table.ana.refused("move-item", rope, zone=zone)
    assert "fetched first" in table.ana.refused("delete-item", rope.inside)


def test_a_foe_can_attack_in_private_and_the_table_still_hears_of_the_damage(table, guard, dice):
    dice.load(19, 3)
    table.gm.do("creature-attack", guard.uid, aim=table.odile.uid, to="gm")
    assert not any("attacks" in line for line in table.ana.feed())
    table.gm.do("apply-damage", last_entry())
    assert table.ana.feed()[-1] == "Odile is hit for 3 by Morgan HP 8 → 5"
    assert "Apply" not in table.gm.feed()[-1]


@pytest.mark.parametrize("aimed", [True, False])
def test_a_characters_log_has_the_attacks_on_them(table, guard, dice, aimed):
    dice.load(19, 3)
    table.gm.do("creature-attack", guard.uid, aim=table.odile.uid * aimed, to="everyone")
    table.gm.do("apply-damage", last_entry(), aim=table.odile.uid)
    found = table.kit.client.get(
        table.kit.url("log"), {"character": table.odile.uid}, headers={"HX-Request": "true"}
    )
    assert "Odile is hit for 3" in words(found)


def test_a_signed_number_changes_a_count(table, guard):
    table.gm.do("creature-field", guard.uid, field="max_hp", value="+3", base="5")
    table.gm.do("creature-field", guard.uid, field="attack", value="+3", base="1")
    table.gm.do("creature-field", guard.uid, field="attack", value="+2", base="3")
    assert (fresh(guard).max_hp, fresh(guard).stats["attack"]) == (8, 2)


def test_a_renamed_foe_is_numbered_among_its_new_namesakes(table):
    second = add(table, "2 Guard, HP 2")
    table.gm.do("creature-field", second.uid, field="name", value="Captain Rook", base="Guard")
    assert str(fresh(second)) == "Captain Rook"
    table.gm.do("creature-field", second.uid, field="name", value="Guard", base="Captain Rook")
    assert str(fresh(second)) == "Guard 2"


def test_a_blow_whose_target_has_gone_can_land_on_someone_else(table, dice):
    gone, other = add(table, "Rat, HP 9"), add(table, "Bat, HP 9")
    dice.load(20, 5)
    table.ana.do("attack", ItemFactory(character=table.odile, damage="d6"), to="everyone", aim=gone.uid)
    blow = last_entry()
    table.gm.do("remove-creature", gone.uid)
    assert table.gm.url("choose-victim", blow) in table.gm.get("dashboard").text
    table.gm.do("apply-damage", blow, aim=other.uid)
    assert fresh(other).hp == 4
