from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.parts.gear import Gear
from rules.refusal import Refusal
from tests.rules.sets.frankenrules.sheets import item


@pytest.mark.parametrize(
    ("line", "gear"),
    [
        ("Sword (d8)", Gear("Sword", damage="d8")),
        ("  rusty   axe 1D6 ", Gear("rusty axe", damage="d6")),
        ("Torch x3", Gear("Torch", quantity=3)),
        ("Torch ×3", Gear("Torch", quantity=3)),
        ("Potion x2 (heals d6)", Gear("Potion (heals d6)", quantity=2)),
        ("Potion x2 - heals a little", Gear("Potion - heals a little", quantity=2)),
        ("Ruby worth 500 gp", Gear("Ruby", value=500)),
        ("3x Torch", Gear("Torch", quantity=3)),
        ("2 daggers (d4)", Gear("daggers", quantity=2, damage="d4")),
        ("Pike (d10, 2 slots)", Gear("Pike", damage="d10", slots=2)),
        ("50 ft rope", Gear("50 ft rope")),
        ("10 foot pole", Gear("10 foot pole")),
        ("Box 2", Gear("Box 2")),
        ("Ring (from mother, 1,200 gp)", Gear("Ring (from mother)", value=1200)),
        ("Bone ash x2 (magical materials, 40 gp)", Gear("Bone ash", "materials", 2, value=40)),
        ("A suit of chain mail", Gear("A suit of chain mail", "chain")),
        ("Cloak of moths", Gear("Cloak of moths", "clothing")),
        ("Bow and arrows (d6)", Gear("Bow and arrows", damage="d6")),
        ("Crossbow bolts (d6)", Gear("Crossbow bolts", resource=6)),
        ("Flaming oil (d8)", Gear("Flaming oil", damage="d8")),
        ("Bread knife (d4)", Gear("Bread knife", damage="d4")),
        ("Scale mail +1", Gear("Scale mail +1", "chain")),
        ("Dinner plate", Gear("Dinner plate")),
        ("Maul - d10, bulky", Gear("Maul", damage="d10", bulky=True)),
        ("Nails: 12", Gear("Nails", quantity=12)),
        ("Flail (damage 2d6kh1)", Gear("Flail", damage="2d6kh1")),
        ("Oil (none left, resource gone)", Gear("Oil", quantity=0, resource=0)),
        ('"Sword (d8) x2" x3', Gear("Sword (d8) x2", quantity=3)),
        ('"Biter" the axe', Gear('"Biter" the axe')),
    ],
)
def test_an_item_is_read_as_it_was_meant(line, gear):
    assert item(line) == gear


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "name"),
        ("(d8)", "name"),
        ("Coin x99999", "at most 9,999"),
        ("x" * 201, "200"),
        ("Axe (d0)", "side"),
    ],
)
def test_a_bad_item_is_refused_with_its_cause(line, cause):
    with pytest.raises(Refusal, match=cause):
        item(line)


@given(st.text("dx×()[], 0123456789+-gpslotSwrd²٣", max_size=40) | st.text(max_size=40))
def test_any_line_gives_a_named_item_or_a_refusal(line):
    with suppress(Refusal):
        assert item(line).name
