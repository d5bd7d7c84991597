import json

import pytest

from campaign.models import Campaign, Entry
from characters.models import Character
from tests.cast import fresh, words
from tests.factories import ItemFactory, SpellFactory
from tests.props import lay_props


def offer(response):
    return json.loads(response["HX-Trigger"])["undoable"]


def undo(seat, response):
    return seat.client.post(offer(response)["url"], headers={"HX-Request": "true"})


def history(seat, character):
    return words(seat.get("history", character))


def set_gold(table, value, base):
    return table.ana.do("sheet-field", table.odile, field="gold", value=value, base=base)


def test_the_history_says_who_changed_what(table):
    set_gold(table, "1500", "600")
    table.gm.do("sheet-field", table.odile, field="skill:Lore", value="d8", base="d6")
    assert history(table.kit, table.odile) == "History Odile Lore d6 → d8 Morgan · Gold 600 → 1,500 Ana ·"


def test_an_edit_is_undone_once_and_only_if_nothing_came_after_it(table):
    first, second = set_gold(table, "1", "600"), set_gold(table, "2", "1")
    assert "has changed since" in undo(table.ana, first).text
    assert undo(table.kit, second).status_code == 403
    assert undo(table.ana, second).status_code == undo(table.gm, first).status_code == 204
    assert "undone already" in undo(table.ana, first).text
    assert fresh(table.odile).gold == 600


def test_a_player_cannot_undo_the_gms_change(table):
    assert undo(table.ana, table.gm.do("harm", table.odile, amount=3)).status_code == 403


def test_one_sitting_of_typing_is_one_change(table):
    for base, value in (("", "A"), ("A", "An"), ("An", "Ant")):
        table.ana.do("sheet-field", table.odile, field="notes", value=value, base=base)
    table.ana.do("undo", table.campaign.changes.get().uid)
    assert fresh(table.odile).notes == ""


def test_a_deleted_pack_comes_back_with_its_contents_and_its_curse(table):
    pack = ItemFactory(character=table.odile, kind="pack", zone="pack", gm_note="Bites")
    rope = ItemFactory(character=table.odile, zone="stored", inside=pack)
    assert undo(table.ana, table.ana.do("delete-item", pack)).status_code == 204
    assert (fresh(rope).zone, fresh(rope).inside.uid, fresh(rope).inside.gm_note) == (
        "stored",
        pack.uid,
        "Bites",
    )


def test_a_move_is_not_undone_into_a_slot_that_has_been_filled(table):
    rope, *_ = ItemFactory.create_batch(4, character=table.odile)
    moved = table.ana.do("move-item", rope, zone="pockets")
    table.ana.do("add-item", table.odile, line="Sword (d8)")
    assert "Ready is full" in undo(table.ana, moved).text
    assert fresh(rope).zone == "pockets"


def test_undoing_is_no_way_round_a_fetch(table):
    ItemFactory(character=table.odile, kind="pack", zone="pack")
    packed = table.ana.do("move-item", ItemFactory(character=table.odile), zone="stored")
    Campaign.objects.update(round=1)
    assert "fetched first" in undo(table.ana, packed).text


@pytest.mark.parametrize("rolled", [False, True])
def test_applied_damage_is_undone_with_its_prompt_unless_the_table_was_rolled(table, dice, rolled):
    table.gm.do("add-creatures", line="Ogre, HP 9, d12")
    dice.load(20, 12)
    table.gm.do("creature-attack", table.campaign.creatures.get().uid, aim=table.odile.uid, to="everyone")
    applied = table.gm.do("apply-damage", Entry.objects.latest("pk").uid)
    if rolled:
        table.ana.do("roll-wound", table.odile, table.odile.wounds.get())
    assert undo(table.gm, applied).status_code == (422 if rolled else 204)
    assert (fresh(table.odile).hp, table.odile.wounds.count()) == ((0, 1) if rolled else (8, 0))
    assert ("undoes “Odile is hit for 12”" in table.kit.feed()[-2]) != rolled
    assert ("Apply 12 damage" in table.gm.feed()[-1]) != rolled


def test_a_first_cast_is_in_the_history_and_cannot_be_undone(table):
    table.ana.do("cast", table.odile, SpellFactory(character=table.odile))
    assert "Open Door" in history(table.ana, table.odile)
    assert "can’t be undone" in table.gm.refused("undo", table.campaign.changes.get().uid)


def test_a_rewording_cannot_be_undone_once_the_card_is_sealed(table):
    spell = SpellFactory(character=table.odile, state="waiting")
    table.ana.do("reword-spell", table.odile, spell, field="intent", value="Modest.", base=spell.intent)
    change = table.campaign.changes.get()
    table.gm.do("seal", spell, intent="Modest.")
    assert "sealed" in table.ana.refused("undo", change.uid)
    assert fresh(spell).intent == "Modest."


def test_a_character_rests_in_the_graveyard_and_a_deleted_one_can_be_restored_until_purged(table):
    lay_props(table)
    table.gm.do("put-away", table.bram, dead="")
    table.kit.do("write-epitaph", table.bram, field="epitaph", value="He ran.", base="")
    table.ana.do("put-away", table.odile, deleted="")
    assert "Bram Level 1 · played by Kit He ran." in words(table.kit.get("graveyard"))
    assert table.kit.get("sheet", table.odile).status_code == 404
    table.ana.do("bring-back", table.odile)
    assert "first" in table.ana.refused("purge-character", table.odile)
    table.ana.do("put-away", table.odile, deleted="")
    table.ana.do("purge-character", table.odile)
    assert not Character.objects.filter(name="Odile").exists()


@pytest.mark.django_db(transaction=True)
def test_a_deleted_campaign_closes_and_can_be_restored_until_purged(table):
    lay_props(table)
    bin_url = f"/campaigns/{table.campaign.pk}/bin/"
    table.gm.do("delete-campaign")
    assert table.ana.get("party").status_code == 410
    assert table.ana.client.post(bin_url).status_code == 404
    table.gm.client.post(bin_url)
    assert table.ana.get("party").status_code == 200
    table.gm.do("delete-campaign")
    table.gm.client.post(bin_url, {"purge": ""})
    assert not Campaign.objects.filter(pk=table.campaign.pk).exists()


@pytest.mark.parametrize("to_the_stash", [False, True])
def test_an_undo_does_not_reach_an_item_that_has_changed_hands(table, to_the_stash):
    pack = ItemFactory(character=table.odile, name="Backpack", kind="pack", zone="pack")
    sword = ItemFactory(character=table.odile, name="Sword", damage="d6", zone="stored", inside=pack)
    edited = table.ana.do("item-field", sword, field="damage", value="d10", base="d6")
    moved = table.ana.do("move-item", sword, zone="ready")
    table.ana.do("give-item", sword, to="" if to_the_stash else table.bram.uid)
    assert [undo(table.ana, change).status_code for change in (moved, edited)] == [422, 422]
    assert (fresh(sword).inside, fresh(sword).damage) == (None, "d10")


def test_an_undo_keeps_a_skill_that_everyone_now_has(table):
    learnt = table.ana.do("add-skill", table.odile, skill="Swim")
    skills = table.campaign.system.house_rules["extra_skills"].current
    table.gm.do("set-house-rule", field="extra_skills", value=f"{skills}, Swim", base=skills)
    undo(table.ana, learnt)
    assert "Swim" in fresh(table.odile).skills


def test_an_item_brought_back_after_an_encounter_is_no_longer_being_fetched(table):
    pack = ItemFactory(character=table.odile, name="Backpack", kind="pack", zone="pack")
    potion = ItemFactory(character=table.odile, name="Potion", zone="stored", inside=pack)
    table.gm.do("add-creatures", line="Rat, HP 4")
    table.gm.do("next-round", round=0)
    table.ana.do("fetch-item", potion)
    deleted = table.ana.do("delete-item", potion)
    table.gm.do("end-encounter")
    undo(table.ana, deleted)
    assert table.odile.items.get(name="Potion").rounds_to_fetch is None


def test_damage_is_not_undone_behind_an_entry_that_would_still_tell_of_it(table, dice):
    dice.load(20, 5)
    table.ana.do("attack", ItemFactory(character=table.odile, damage="d6"), to="gm", aim=table.bram.uid)
    applied = table.gm.do("apply-damage", Entry.objects.latest("pk").uid)
    table.gm.do("reveal", Entry.objects.latest("pk").uid)
    assert "has changed since" in undo(table.gm, applied).text
    assert fresh(table.bram).hp == table.bram.hp - 5
