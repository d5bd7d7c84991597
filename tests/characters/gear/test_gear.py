import pytest

from tests.cast import Table, fresh, notice
from tests.factories import ItemFactory


@pytest.fixture
def pack(table):
    return ItemFactory(character=table.odile, name="Backpack", kind="pack", zone="pack")


def names(character, zone):
    return [item.name for item in character.items.filter(zone=zone)]


def test_a_typed_item_goes_where_it_belongs(table, pack):
    for line in ("Sword (d8)", "Torch x3", "Chain mail", "Chalk"):
        table.ana.do("add-item", table.odile, line=line)
    zones = [names(table.odile, zone) for zone in ("ready", "stored", "worn", "pockets")]
    assert zones == [["Sword"], ["Torch"], ["Chain mail"], ["Chalk"]]


def test_an_item_with_no_room_is_kept_and_the_player_is_told(table):
    ItemFactory.create_batch(4, character=table.odile)
    assert "under Not carried" in notice(table.ana.do("add-item", table.odile, line="Sword (d8)"))
    assert names(table.odile, "not-carried") == ["Sword"]


def test_items_are_reordered_by_drop_and_by_step(table):
    a, _, c = (ItemFactory(character=table.odile, name=name) for name in "ABC")
    table.ana.do("move-item", c, zone="ready", before=a.pk)
    assert names(table.odile, "ready") == list("CAB")
    table.ana.do("move-item", a, shift="down")
    table.ana.do("move-item", c, shift="up")
    assert names(table.odile, "ready") == list("CBA")


def test_an_edit_cannot_break_the_rules_of_a_zone(table):
    hat = ItemFactory(character=table.odile, kind="clothing", zone="worn")
    assert "has 4 free" in table.ana.refused("item-field", hat, field="slots", value=5, base=1)
    assert "only clothing" in table.ana.refused(
        "item-field", hat, field="kind", value="Gear", base="Clothing"
    )


def test_a_stored_weapon_must_be_fetched_before_it_attacks(table, pack, dice):
    sword = ItemFactory(character=table.odile, name="Sword", damage="d8", zone="stored", inside=pack)
    assert "Fetch it first" in table.ana.refused("attack", sword, to="everyone")
    dice.load(2, 14, 7)
    table.ana.do("fetch-item", sword)
    assert table.kit.feed()[-1] == "Odile digs for Sword 2 + 1 = 3 rounds"
    table.ana.do("attack", sword, to="everyone")
    assert table.kit.feed()[-1] == "Odile attacks with Sword 14 + 1 = 15 to hit 7 d8 damage"


def test_using_counts_a_stack_down_to_nothing(table):
    torch = ItemFactory(character=table.odile, name="Torch")
    table.ana.do("use-item", torch)
    assert "has run out" in table.ana.refused("use-item", torch)


def test_deleting_a_pack_keeps_what_was_in_it(table, pack):
    rope = ItemFactory(character=table.odile, zone="stored", inside=pack)
    table.ana.do("delete-item", pack)
    assert fresh(rope).zone == "not-carried"


def test_a_stack_outlasts_the_die_of_the_one_in_use(db, dice):
    table = Table(system_key="house-rules")
    for line in ("Rations x3", "Torches x3 (d4)"):
        table.ana.do("add-item", table.odile, line=line)
    rations, torches = table.odile.items.all()
    dice.load(1)
    table.ana.do("use-item", torches)
    assert [(item.quantity, item.resource) for item in (rations, fresh(torches))] == [(3, None), (2, None)]
