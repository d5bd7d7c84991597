"""The clock, rests and the count, under The House Rules."""

import pytest

from characters.models import Spell
from tests.cast import Table, fresh, words
from tests.factories import ItemFactory, SpellFactory


@pytest.fixture
def table(db):
    return Table(system_key="house-rules")


@pytest.fixture
def downed(table, dice):
    dice.load(1, 1)
    table.gm.do("harm", table.bram, amount="10")
    return table.bram


def test_the_feed_shows_the_way_from_the_hit_to_the_save(table, dice):
    table.kit.do("sheet-field", table.bram, field="class", value="Fighter", base="")
    ItemFactory(character=table.bram, armour=2)
    dice.load(1, 4, 4)
    table.gm.do("harm", table.bram, amount="14", defence="parry")
    assert table.ana.feed()[-1] == (
        "Bram is hit for 14 by Morgan 14 − 1 parry − 2 armour = 11 · HP 8 → 0 · STR 10 → 7 "
        "1 parried 4 + 4 = 8 STR save, d6 + d4 Success at a cost Stays up, at a cost"
    )


def test_the_gm_is_warned_before_the_hour_runs_out_and_confirms_the_death(table, downed):
    table.gm.do("advance-clock", amount="50")
    assert "Bram is downed and untended: 10 minutes left" in words(table.gm.get("prompts"))
    assert "won’t last that long" in table.gm.get("dashboard").text
    table.gm.do("advance-clock", amount="10")
    assert "Confirm death" in words(table.gm.get("prompts"))
    assert "for the GM to say" in table.ana.refused("tend", uid=downed.uid)
    assert not fresh(downed).fate


def test_a_slip_of_the_clock_can_be_taken_back(table, downed):
    table.gm.do("advance-clock", amount="2", unit="days")
    assert fresh(table.campaign).game_time == "Day 3, 08:00"
    table.gm.do("advance-clock", amount="-2", unit="days")
    assert "60 minutes left" in words(table.gm.get("prompts"))
    assert "starts on day 1" in table.gm.refused("advance-clock", amount="-1", unit="days")


def test_getting_up_takes_an_ally_and_then_a_rest(table, downed):
    assert "on their feet" in table.kit.refused("tend", uid=downed.uid)
    table.kit.do("rest", called=downed.uid)
    assert not fresh(downed).can_act
    table.ana.do("tend", uid=downed.uid)
    assert not fresh(downed).can_act
    table.kit.do("rest", called=downed.uid)
    assert fresh(downed).can_act


def test_a_players_night_cannot_run_out_anothers_hour(table, downed):
    assert "wouldn’t last that long" in table.ana.refused("rest", called=table.odile.uid, night="")


def test_a_rest_moves_the_clock_rolls_the_water_and_checks_for_wanderers_in_secret(table, dice):
    ItemFactory(character=table.odile, name="Holy water", resource=4)
    water = ItemFactory(character=table.odile, name="Waterskin", resource=8)
    dice.load(2, 1)
    table.gm.do("rest", called=[table.odile.uid, table.bram.uid], drink="on")
    assert (fresh(table.campaign).game_time, fresh(water).resource) == ("Day 1, 08:10", 6)
    assert "Something comes" in table.gm.feed()[-1]
    assert "Down to d6" in table.ana.feed()[-1]


def test_the_encumbered_show_no_hp_anywhere_and_get_it_back(table):
    *_, last = ItemFactory.create_batch(11, character=table.odile)
    for page in (table.gm.get("dashboard"), table.kit.get("party"), table.kit.get("sheet", table.odile)):
        assert "0/8" in words(page).replace(" / ", "/")
        assert "11 slots of 10" in words(page)
    table.ana.do("move-item", last, zone="not-carried")
    assert fresh(table.odile).shown_hp == 8


def test_the_count_tells_each_player_when_it_is_their_turn(table, dice):
    table.gm.do("add-creatures", line="Wolf, HP 3, d8")
    table.gm.do("next-round", round=0)
    dice.load(2, 5, 2)
    table.ana.do("plan", uid=table.odile.uid, plan="Something quick")
    assert "no plan left" in table.ana.refused("plan", uid=table.odile.uid, plan="Something quick")
    table.kit.do("plan", uid=table.bram.uid, plan="A spell", advantage="1")
    table.gm.do("plan-for-foes")
    assert "2 Odile Something quick · d4 Wolf 5 Bram A spell (bonus) · d8" in words(table.kit.get("fight"))
    table.gm.do("count", number=2)
    assert ["your turn" in words(seat.get("prompts")) for seat in (table.ana, table.kit)] == [True, False]
    table.gm.do("next-round", round=1)
    assert "What is Odile’s plan?" in words(table.ana.get("prompts"))


def test_dice_rolled_ahead_become_the_characters(table, dice):
    dice.load(*[4] * 4, *[1] * 4, *[2] * 4, 6)
    table.ana.do("roll-ahead")
    assert "= 16 STR" in words(table.ana.get("build"))
    table.ana.do("create-character", dex="9")
    new = table.campaign.characters.last()
    assert ([new.stats[key] for key in ("str", "dex", "cha")], new.hp) == ([16, 9, 8], 6)
    assert "= 16 STR" not in words(table.ana.get("build")).partition("Feed")[0]


def test_a_borrowed_card_is_paid_for_and_rolled_once(table, dice):
    assert "doesn’t use spell cards" in table.ana.refused(
        "make-spell", table.odile, name="Door", intent="A door"
    )
    table.gm.do("set-house-rule", field="spell_cards", value="Yes", base="No")
    spell = SpellFactory(character=table.odile)
    dice.load(1, 5)
    for _ in range(2):
        table.ana.do("cast", table.odile, spell, way="cha")
    assert (fresh(spell).state, fresh(table.odile).stats["cha"]) == (Spell.State.TWISTED, 9)


def test_frankenrules_may_borrow_resource_dice_which_keep_their_size_on_moving(db, dice):
    table = Table()
    table.ana.do("add-item", table.odile, line="Torches (d8)", zone="ready")
    table.gm.do("set-house-rule", field="resource_dice", value="Yes", base="No")
    torches = table.odile.items.get()
    dice.load(1)
    table.ana.do("use-item", torches)
    table.ana.do("move-item", torches, zone="pockets")
    assert "Torches about 5 uses Use d6" in words(table.ana.get("sheet", table.odile))


def test_players_who_each_rest_for_the_night_share_one_night(table):
    for seat, character in ((table.ana, table.odile), (table.kit, table.bram)):
        seat.do("rest", called=character.uid, night="")
    assert fresh(table.campaign).game_time == "Day 1, 16:00"
    table.kit.do("rest", called=table.bram.uid, night="")
    assert fresh(table.campaign).game_time == "Day 2, 00:00"


def test_a_rest_after_a_hit_is_not_the_rest_before_it(table):
    table.ana.do("rest", called=[table.odile.uid], night="")
    morning = fresh(table.campaign).clock
    table.gm.do("harm", table.bram, amount="1")
    table.kit.do("rest", called=[table.bram.uid], night="")
    assert fresh(table.campaign).clock == morning + 8 * 60


@pytest.fixture
def counted_to_four(table, dice):
    """Odile has acted on 2, and a goblin is acting."""
    table.gm.do("add-creatures", line="Goblin, HP 3, d6")
    table.gm.do("next-round", round=0)
    dice.load(2, 4)
    table.ana.do("plan", uid=table.odile.uid, plan="Something quick")
    table.gm.do("plan-for-foes")
    table.gm.do("count", number=4)


def test_removing_a_foe_gives_nobody_a_second_turn(table, counted_to_four):
    table.gm.do("remove-creature", table.campaign.creatures.get().uid)
    assert "your turn" not in words(table.ana.get("prompts"))


def test_someone_who_rolls_under_the_count_acts_at_once(table, counted_to_four, dice):
    dice.load(1)
    table.kit.do("plan", uid=table.bram.uid, plan="Something quick")
    assert "4: your turn, Bram. Something quick (a late 1)" in words(table.kit.get("prompts"))


def test_someone_who_is_downed_again_by_hand_has_a_whole_hour(table, downed):
    table.gm.do("advance-clock", amount="50")
    table.gm.do("sheet-field", downed, field="down", value="Up", base="Downed")
    table.gm.do("sheet-field", downed, field="down", value="Downed", base="Up")
    assert "60 minutes left" in words(table.gm.get("prompts"))
