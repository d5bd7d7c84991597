"""The gear on a plain-text sheet: what it is, and where it goes."""

import pytest

from rules.readers.sheets import read_sheet
from rules.registry import SYSTEMS
from rules.sheet_limits import MOST_ITEMS

FRANKEN, HOUSE = SYSTEMS["frankenrules"], SYSTEMS["house-rules"]


def places(text, system=FRANKEN):
    return {item.name: item.zone for item in read_sheet(text, system).sheet.gear}


def test_an_unknown_heading_keeps_its_list_out_of_the_gear():
    read = read_sheet("Hob\nGear\n- Rope\nFriends:\n- Old Nan", HOUSE)
    assert ([item.name for item in read.sheet.gear], read.notes) == (["Rope"], "Friends:\n- Old Nan")


def test_gear_that_does_not_fit_is_not_carried_and_the_reason_is_given():
    text = "Ready: a, b, c, d, e\nWorn: sword, kilt\nStored: rope"
    assert [name for name, zone in places(text).items() if zone == "not-carried"] == ["e", "sword", "rope"]
    assert "Ready is full" in " ".join(read_sheet(text, FRANKEN).assumed)


@pytest.mark.parametrize(
    "text",
    [
        "Backpack: Rope, 50 ft",
        "Stored (backpack): Rope, 50 ft\nWorn: Backpack",
        "Stored: Rope, 50 ft; Backpack",
        "Gear\n- Backpack\n  - Rope, 50 ft",
        "Gear: Rope, 50 ft, Backpack",
        "Stored: Backpack\n  Rope, 50 ft",
    ],
)
def test_a_pack_is_carried_wherever_it_is_listed(text):
    assert places(text) == {"Backpack": "pack", "Rope, 50 ft": "stored"}


def test_a_table_of_gear_is_read_by_its_columns():
    (tent,) = read_sheet("Gear\n| Item | Qty | Slots |\n|-|-|-|\n| Tent | 3 | 2 |", HOUSE).sheet.gear
    assert (tent.name, tent.quantity, tent.slots) == ("Tent", 3, 2)


@pytest.mark.parametrize(
    "text",
    [
        "| Ready | Pockets | Worn |\n|-|-|-|\n| Axe (d8) | Pipe | Cloak |\n| | Salt | |",
        "**Ready (1/4)** | **Pockets** | **Worn**\nAxe (d8) | Pipe | Cloak\n- | Salt | -",
        "READY      POCKETS   WORN\nAxe (d8)   Pipe      Cloak\n           Salt",
        "Ready\tPockets\tWorn\nAxe (d8)\tPipe\tCloak\n\tSalt",
    ],
)
def test_lists_side_by_side_are_read_down_their_columns(text):
    text += "\nSpells: Open Door"
    assert places(text) == {"Axe": "ready", "Pipe": "pockets", "Salt": "pockets", "Cloak": "worn"}
    assert read_sheet(text, FRANKEN).notes == ""


def test_a_pack_may_list_what_it_holds_in_brackets():
    assert places("Gear: Backpack (rope, 3 rations)") == {
        "Backpack": "pack",
        "rope": "stored",
        "rations": "stored",
    }


@pytest.mark.parametrize("line", ["3-4) Mail (2)", "Slot 3: Mail +2 armour", "Slots 3–4 - Mail (armour 2)"])
def test_slot_numbers_and_armour_points_are_not_part_of_a_name_or_a_count(line):
    (mail,) = read_sheet(f"Hob\nHP 3\n{line}", HOUSE).sheet.gear
    assert (mail.name, mail.armour, mail.quantity) == ("Mail", 2, 1)


def test_a_forums_spoiler_heads_the_list_inside_it():
    text = "Skills: Scribe d6\n[spoiler=Inventory][list][*]Staff (d6)[*]Rope[/list][/spoiler]"
    assert list(places(text, HOUSE)) == ["Staff", "Rope"]


@pytest.mark.parametrize("text", ["Ready: Sling, ~~Torch~~", "Ready\n- Sling\n- ~~Torch~~"])
def test_what_is_struck_out_is_a_note(text):
    assert (places(text), read_sheet(text, FRANKEN).notes) == ({"Sling": "ready"}, "~~Torch~~")


@pytest.mark.parametrize("coins", ["12 gold pieces", "12 GP", "12g", "Gold pieces: 12", "12 coins"])
def test_coins_among_the_gear_are_gold(coins):
    read = read_sheet(f"Gear\n- Gold ring\n- {coins}", HOUSE)
    assert (read.gold, [item.name for item in read.sheet.gear]) == (12, ["Gold ring"])


@pytest.mark.parametrize(
    "text",
    [
        "Gear\n1 Axe (d8)\n2 Rope\n3 Chalk\n4\n5",
        "Gear\n1 - Axe (d8)\n2 - Rope\n3 - Chalk",
        "Gear\n[1] Axe (d8)\n[2] Rope\n[3] Chalk",
        "Gear\n- Axe (d8) & Rope\n- Chalk",
        "Hob (STR 9, HP 3) - Axe (d8), Rope, Chalk",
        "Hob. STR 9. HP 3. Axe (d8) and Rope, Chalk.",
    ],
)
def test_three_things_are_found_however_they_are_listed(text):
    read = read_sheet(text, HOUSE)
    found = [(item.name, item.quantity) for item in read.sheet.gear]
    assert (found, read.notes) == ([("Axe", 1), ("Rope", 1), ("Chalk", 1)], "")


def test_counts_that_happen_to_run_in_order_stay_counts():
    read = read_sheet("Gear\n1 axe\n2 daggers (d4)\n3 torches\n4 oil", HOUSE)
    assert [item.quantity for item in read.sheet.gear] == [1, 2, 3, 4]


def test_gear_with_no_place_is_pointed_out_once_for_each_zone():
    assumed = read_sheet("Gear: Axe (d8), Sling (d4), Chalk", FRANKEN).assumed
    assert [line.partition(" go to ")[2] for line in assumed if "no place" in line] == [
        "Ready: Axe, Sling.",
        "Pockets: Chalk.",
    ]


@pytest.mark.parametrize(
    "name", ["Backpack (patched, smells of fish)", "Letter (sealed) and addressed to the Duke"]
)
def test_a_description_is_not_split_into_things(name):
    assert list(places(f"[b]Gear[/b]\n[spoiler=Show]\n- {name}\n[/spoiler]")) == [name]


def test_food_has_a_resource_die_and_a_weapon_named_for_food_has_damage():
    fish, gaff = read_sheet("Gear: Dried fish (d6), Fish gaff (d6)", HOUSE).sheet.gear
    assert (fish.resource, fish.damage, gaff.resource, gaff.damage) == (6, "", None, "d6")


@pytest.mark.parametrize(
    "text", ["| Ready | Worn |\n| Axe | Hat |\n| **Gold** | 40 |", "Ready   Worn\nAxe     Hat\nGold    40"]
)
def test_lists_side_by_side_end_at_a_number_or_a_sentence(text):
    read = read_sheet(f"{text}\nOwes the ferryman a tooth.", FRANKEN)
    assert ([item.name for item in read.sheet.gear], read.gold) == (["Axe", "Hat"], 40)
    assert read.notes == "Owes the ferryman a tooth."


def test_a_campaigns_house_rules_decide_what_fits():
    assert places("Ready: a, b", FRANKEN.amended({"ready_slots": "1"})) == {"a": "ready", "b": "not-carried"}


def test_items_past_the_limit_are_kept_as_notes():
    read = read_sheet("Gear\n" + "- Pebble\n" * MOST_ITEMS + "- Straw", HOUSE)
    assert (len(read.sheet.gear), read.notes) == (MOST_ITEMS, "Straw")
