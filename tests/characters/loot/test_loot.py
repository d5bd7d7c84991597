import pytest

from characters.loot import giving
from tests.cast import fresh
from tests.characters.history.test_history import undo
from tests.factories import ItemFactory


def test_treasure_is_split_evenly_and_the_remainder_stays(table):
    table.gm.do("find-loot", gold="1,001")
    table.ana.do("share-out", called=[table.odile.uid, table.bram.uid])
    assert [fresh(table.odile).gold, fresh(table.bram).gold, giving.purse(table.campaign, None).gold] == [
        1100,
        1100,
        1,
    ]


def test_gold_is_given_only_from_what_there_is(table):
    gift = {"from": table.odile.uid, "to": table.bram.uid}
    assert "has only 600" in table.ana.refused("give-gold", amount=601, **gift)
    given = table.ana.do("give-gold", amount=100, **gift)
    assert (fresh(table.odile).gold, fresh(table.bram).gold) == (500, 700)
    undo(table.ana, given)
    assert (fresh(table.odile).gold, fresh(table.bram).gold) == (600, 600)


def test_part_of_a_stack_is_given_and_a_gift_with_no_room_is_not_carried(table):
    ItemFactory.create_batch(4, character=table.bram)
    darts = ItemFactory(character=table.odile, name="Dart", damage="d4", quantity=5)
    assert "only 5" in table.ana.refused("give-item", darts, to=table.bram.uid, how_many=6)
    table.ana.do("give-item", darts, to=table.bram.uid, how_many=2)
    given = table.bram.items.get(name="Dart")
    assert (fresh(darts).quantity, given.quantity, given.zone) == (3, 2, "not-carried")
    assert table.kit.feed()[-1].startswith("Odile gives Dart ×2 to Bram There is no room for Dart")


def test_a_stack_is_split_beside_itself(table):
    table.ana.do("split-stack", ItemFactory(character=table.odile, quantity=5))
    assert list(table.odile.items.values_list("quantity", "zone")) == [(3, "ready"), (2, "ready")]


def test_in_an_encounter_giving_is_no_way_round_a_fetch(table):
    pack = ItemFactory(character=table.odile, kind="pack", zone="pack")
    rope = ItemFactory(character=table.odile, zone="stored", inside=pack)
    table.gm.do("add-creatures", line="Rat, HP 1")
    table.gm.do("next-round", round=0)
    for to in ("", table.bram.uid):
        assert "fetched first" in table.ana.refused("give-item", rope, to=to)
    assert "Empty it first" in table.ana.refused("give-item", pack)


def test_a_player_takes_from_the_stash_only_for_their_own_character(table):
    table.gm.do("find-loot", items="Crown")
    assert table.ana.post("give-item", table.campaign.items.get(), to=table.bram.uid).status_code == 403


def test_xp_is_awarded_to_each_or_split(table):
    both = [table.odile.uid, table.bram.uid]
    table.gm.do("award-xp", amount=100, called=both)
    table.gm.do("award-xp", amount=101, called=both, shared="")
    assert fresh(table.bram).xp == 150


def test_what_is_handed_over_in_an_encounter_goes_to_hand(table):
    ItemFactory(character=table.bram, kind="pack", zone="pack")
    rope = ItemFactory(character=table.odile)
    table.gm.do("add-creatures", line="Rat, HP 1")
    table.gm.do("next-round", round=0)
    table.ana.do("give-item", rope, to=table.bram.uid)
    assert fresh(rope).zone == "ready"


def test_the_stashs_first_gold_cannot_be_put_back_over_later_gold(table):
    undone = undo(table.gm, table.gm.do("find-loot", gold=10))
    table.ana.do("find-loot", gold=5)
    assert "has changed since" in undo(table.gm, undone).text


def test_the_dead_leave_everything_to_the_stash_and_stay_dead(table):
    pack = ItemFactory(character=table.odile, name="Backpack", kind="pack", zone="pack")
    rope = ItemFactory(character=table.odile, zone="stored", inside=pack)
    table.gm.do("put-away", table.odile, dead="")
    left = table.gm.do("bequeath", table.odile)
    assert (table.odile.items.count(), giving.purse(table.campaign, None).gold) == (0, 600)
    assert undo(table.gm, left).status_code == 204
    assert (fresh(rope).inside, fresh(table.odile).gold) == (pack, 600)
    table.gm.do("put-away", table.odile, deleted="")
    assert table.ana.post("bring-back", table.odile).status_code == 403


def test_a_gift_from_someone_deleted_for_good_cannot_be_undone(table):
    given = table.ana.do("give-item", ItemFactory(character=table.odile), to=table.bram.uid)
    table.ana.do("put-away", table.odile, deleted="")
    table.ana.do("purge-character", table.odile)
    assert "deleted for good" in undo(table.gm, given).text


def test_a_line_of_loot_that_is_only_coins_is_gold(table):
    table.gm.do("find-loot", items="Gold ring (5 gp)\n1,200 gp\n3 gold pieces", gold=7, to=table.odile.uid)
    assert fresh(table.odile).gold == table.odile.gold + 1210
    assert [item.name for item in table.odile.items.all()] == ["Gold ring"]


@pytest.mark.parametrize("line", ["gold 50", "Gold: 50", "50gp", "- 50 gp.", "50 gold coins", "GP x50"])
def test_gold_is_gold_however_it_is_written(table, line):
    table.gm.do("find-loot", items=line)
    assert (giving.purse(table.campaign, None).gold, table.campaign.items.count()) == (50, 0)


def test_dice_of_gold_are_rolled_for_all_to_see(table, dice):
    dice.load(1, 2, 3, 4)
    table.gm.do("find-loot", items="3d6 gp", gold="d4 x 1,000")
    assert giving.purse(table.campaign, None).gold == 1000 + 9
    assert "gets 1,009 gp" in table.ana.feed()[-1]


@pytest.mark.parametrize("line", ["1.000 gp", "2,5 gp", "10-20 gp", "1k gold", "Ruby (1.000 gp)"])
def test_an_unclear_amount_of_gold_is_refused(table, line):
    assert "1,000" in table.gm.refused("find-loot", items=line)
