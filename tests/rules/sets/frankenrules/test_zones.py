from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.refusal import Refusal
from tests.dice import faces
from tests.rules.sets.frankenrules.sheets import RULES, carrying, item

ZONES = RULES.gear


@pytest.mark.parametrize(("zone", "size"), [("ready", 4), ("pockets", 4), ("worn", 4), ("stored", 9)])
def test_a_full_zone_refuses_one_more_but_takes_what_needs_no_slot(zone, size):
    gear = carrying(pack=["Backpack"], **{zone: ["Hat"] * size})
    with pytest.raises(Refusal, match=f"full, at {size} of {size}"):
        ZONES.place(gear, item("Scarf"), zone)
    assert ZONES.place(gear, item("Veil (0 slots)"), zone).zone == zone


def test_a_big_item_needs_all_its_slots():
    with pytest.raises(Refusal, match="takes 2 slots, and Ready has 1 free"):
        ZONES.place(carrying(ready=["Rock"] * 3), item("Halberd"), "ready")


@pytest.mark.parametrize("line", ["Sword (d8)", "Shield", "Belt pouch", "Coat hanger"])
def test_worn_takes_only_clothing(line):
    with pytest.raises(Refusal, match="only clothing"):
        ZONES.place([], item(line), "worn")


def test_stored_needs_a_pack():
    with pytest.raises(Refusal, match="needs a backpack"):
        ZONES.place([], item("Rope"), "stored")


def test_a_pack_cannot_go_inside_itself():
    gear = carrying(pack=["Backpack"])
    with pytest.raises(Refusal, match="inside itself"):
        ZONES.place(gear, gear[0], "stored")


def test_what_is_in_a_dropped_pack_is_out_of_reach_until_it_is_picked_up():
    pack, rope = carrying(pack=["Backpack"], stored=["Rope"])
    dropped = ZONES.place([pack, rope], pack, "not-carried")
    with pytest.raises(Refusal, match="in the dropped Backpack"):
        ZONES.fetch([dropped, rope], rope, faces())
    picked_up = ZONES.place([dropped, rope], dropped, "pack")
    assert ZONES.pile([picked_up, rope], "stored").items == (rope,)


def test_stored_gear_cannot_be_used_at_will():
    with pytest.raises(Refusal, match="Fetch it first"):
        ZONES.check_at_hand(carrying(pack=["Backpack"], stored=["Sword (d8)"])[1])


def test_fetching_takes_two_to_five_rounds():
    gear = carrying(pack=["Backpack"], stored=["Rope"])
    assert [ZONES.fetch(gear, gear[1], faces(face)).total for face in (1, 2, 3, 4)] == [2, 3, 4, 5]


def test_what_fits_nowhere_is_kept_as_not_carried():
    assert ZONES.stow(carrying(ready=["Rock"] * 4), item("Sword (d8)")).zone == "not-carried"


@given(st.lists(st.tuples(st.integers(0, 19), st.sampled_from(list(ZONES.zones))), max_size=80))
def test_no_run_of_moves_overfills_a_zone_or_strands_an_item(moves):
    lines = ["Backpack", "Large sack", *["Hat", "Halberd", "Pike (3 slots)"] * 6]
    gear = [replace(item(line), id=number) for number, line in enumerate(lines)]
    for number, zone in moves:
        with suppress(Refusal):
            gear[number] = ZONES.place(gear, gear[number], zone)
    assert all(ZONES.pile(gear, zone).used <= size for zone, size in ZONES.sizes.items())
    assert sum(thing.zone == "pack" for thing in gear) <= 1
    assert all(gear[thing.inside].zone in ("pack", "not-carried") for thing in gear if thing.zone == "stored")
