import pytest

from characters.models import Item
from tests.cast import fresh, notice, words
from tests.characters.history.test_history import undo
from tests.factories import ItemFactory


def arrows(character, quantity, **fields):
    return ItemFactory(character=character, name="Arrows", quantity=quantity, **fields)


def stacks(character):
    return list(character.items.filter(name="Arrows").values_list("quantity", flat=True))


def write_note(table, item, note="Cursed"):
    table.gm.do("item-field", item, field="gm_note", value=note, base=fresh(item).gm_note)


def test_the_number_to_give_is_never_shown_beside_the_number_in_the_stack(table):
    stack = arrows(table.odile, 10)
    details = table.ana.get("item", stack).text
    assert "Stack of" in details
    assert not any(name in details for name in ("how_many", "Give to"))
    for step in ("give", "split"):
        markup = table.ana.get("item", stack, **{step: ""}).text
        assert (markup.count("<input"), markup.count("hx-post")) == (1, 1)


def test_a_gift_joins_a_like_stack_even_in_a_full_zone_and_can_be_undone(table):
    mine = arrows(table.odile, 10)
    arrows(table.bram, 3)
    ItemFactory.create_batch(3, character=table.bram)
    for how_many, left, received in ((2, [8], [5]), (10, [], [13])):
        given = table.ana.do("give-item", mine, to=table.bram.uid, how_many=how_many)
        assert (stacks(table.odile), stacks(table.bram)) == (left, received)
        assert undo(table.ana, given).status_code == 204
        assert (stacks(table.odile), stacks(table.bram)) == ([10], [3])


def test_like_things_join_when_added_found_or_moved(table):
    arrows(table.odile, 10)
    table.ana.do("add-item", table.odile, line="arrows x5")
    table.gm.do("find-loot", items="Arrows x2", to=table.odile.uid)
    table.ana.do("move-item", arrows(table.odile, 3, zone="pockets"), zone="ready")
    assert stacks(table.odile) == [20]
    table.gm.do("find-loot", items="Gem x2\nGem")
    assert table.campaign.items.get(character=None).quantity == 3


@pytest.mark.parametrize(
    "difference", [{"value": 5}, {"note": "Silver"}, {"resource": 6}, {"zone": "not-carried"}], ids=str
)
def test_a_stack_that_differs_or_is_left_behind_takes_nothing(table, difference):
    arrows(table.odile, 10, **difference)
    table.ana.do("add-item", table.odile, line="Arrows x5")
    assert stacks(table.odile) == [10, 5]


def test_two_single_things_join_only_when_asked(table):
    first = arrows(table.odile, 1)
    table.ana.do("add-item", table.odile, line="Arrows")
    second = table.odile.items.last()
    assert "Put with the 1 in Ready" in words(table.ana.get("item", second))
    table.ana.do("move-item", second, stack=first.pk)
    assert stacks(table.odile) == [2]
    assert "no longer the same" in table.ana.refused("move-item", first, stack=arrows(table.bram, 2).pk)


def test_joining_stacks_is_no_way_round_a_fetch(table):
    pack = ItemFactory(character=table.odile, kind="pack", zone="pack")
    stored, ready = arrows(table.odile, 5, zone="stored", inside=pack), arrows(table.odile, 2)
    table.gm.do("add-creatures", line="Rat, HP 1")
    table.gm.do("next-round", round=0)
    assert "fetched first" in table.ana.refused("move-item", stored, stack=ready.pk)
    assert "fetched first" in undo(table.ana, table.ana.do("move-item", ready, zone="stored")).text


def test_what_finds_no_room_is_pointed_out(table):
    darts = ItemFactory(character=table.odile, name="Dart", damage="d4", quantity=5)
    ItemFactory.create_batch(3, character=table.odile)
    ItemFactory.create_batch(4, character=table.bram)
    for reply in (
        table.ana.do("split-stack", darts, how_many=1),
        table.ana.do("give-item", darts, to=table.bram.uid, how_many=1),
        table.gm.do("find-loot", items="Dart (d4)", to=table.bram.uid),
    ):
        assert notice(reply) == "There is no room for Dart, so it is under Not carried."


def test_joining_keeps_the_gms_notes_and_gives_none_away(table):
    stack, other = arrows(table.odile, 10), arrows(table.odile, 2, gm_note="Cursed")
    joined = table.ana.do("move-item", other, stack=stack.pk)
    assert fresh(stack).gm_note == "2 of these: Cursed"
    assert "note" not in joined["HX-Trigger"] + words(table.ana.get("history", table.odile))
    write_note(table, stack, "Changed")
    assert undo(table.ana, joined).status_code == 204
    assert list(table.odile.items.values_list("gm_note", flat=True)) == ["Changed", "Cursed"]


def test_a_note_too_long_to_join_goes_back_to_the_gm(table):
    stack, other = arrows(table.odile, 10, gm_note="a" * 2000), arrows(table.odile, 2, gm_note="Cursed")
    table.ana.do("move-item", other, stack=stack.pk)
    assert fresh(stack).gm_note == "a" * 2000
    assert "Cursed" in table.gm.feed()[-1]


@pytest.mark.parametrize("way", ["undo", "delete", "purge"])
def test_the_gm_gets_a_note_back_when_its_item_goes_and_the_player_learns_nothing(table, way):
    added = table.ana.do("add-item", table.odile, line="Ring")
    ring = table.odile.items.get()
    write_note(table, ring)
    if way == "undo":
        assert undo(table.ana, added).status_code == 204
    elif way == "delete":
        table.ana.do("delete-item", ring)
    else:
        table.ana.do("put-away", table.odile, deleted="")
        table.ana.do("purge-character", table.odile)
    assert not Item.objects.exists()
    assert "Odile no longer has Ring. Your note on it was: Cursed" in table.gm.feed()[-1]
    assert "Ring" not in " ".join(table.ana.feed())


def test_a_note_handed_back_is_no_news_of_the_deletion(table):
    deleted = table.ana.do("delete-item", arrows(table.odile, 1, gm_note="Cursed"))
    assert "note" not in deleted["HX-Trigger"]
    undo(table.ana, deleted)
    assert "Arrows" not in " ".join(table.ana.feed())


def test_using_the_last_one_leaves_the_gms_note(table):
    last = arrows(table.odile, 1, gm_note="Cursed")
    table.ana.do("use-item", last)
    assert (fresh(last).quantity, fresh(last).gm_note) == (0, "Cursed")
