import re

import pytest

from characters.models import Spell
from tests.cast import fresh, words
from tests.factories import SpellFactory


@pytest.fixture
def waiting(table):
    return SpellFactory(character=table.odile, state="waiting", twist="")


def test_waiting_cards_come_first_and_each_side_says_whether_it_is_hidden(table):
    SpellFactory(character=table.odile, name="Turned", state="twisted", shown_side="Every door opens.")
    SpellFactory(character=table.odile, name="Sealed")
    SpellFactory(character=table.bram, name="Waiting", state="waiting")
    desk = table.gm.get("desk").text
    assert re.findall(r'<h3 class="card-name">(\w+)', desk) == ["Waiting", "Sealed", "Turned"]
    assert re.findall(r'data-gm-side="(\w+)"', desk) == ["hidden", "hidden", "shown"]


def test_sealing_needs_the_gms_side_and_then_locks_the_players(table, waiting):
    assert "Write your side first" in table.gm.refused("seal", waiting, intent=waiting.intent)
    table.gm.do("write-side", waiting, field="text", value="All of them.", base="")
    table.gm.do("seal", waiting, intent=waiting.intent)
    assert "final" in table.ana.refused(
        "reword-spell", table.odile, waiting, field="intent", value="X", base=waiting.intent
    )
    assert "can’t be withdrawn" in table.ana.refused("withdraw-spell", table.odile, waiting)
    assert "needs a GM’s side" in table.gm.refused(
        "write-side", waiting, field="text", value="", base="All of them."
    )


def test_the_gm_never_seals_a_wording_they_have_not_read(table, waiting):
    table.gm.do("write-side", waiting, field="text", value="All of them.", base="")
    table.ana.do("reword-spell", table.odile, waiting, field="intent", value="I win.", base=waiting.intent)
    assert "just been reworded" in table.gm.refused("seal", waiting, intent=waiting.intent)


def test_a_card_named_like_a_settled_one_is_pointed_out(table, waiting):
    assert "second roll" not in words(table.gm.get("desk"))
    SpellFactory(character=table.bram, name="open  DOOR", state="twisted")
    assert "Bram already has a settled" in words(table.gm.get("desk"))


def test_only_the_gm_modifies_the_first_cast(table, dice):
    spell = SpellFactory(character=table.odile)
    table.gm.do("write-side", spell, field="modifier", value="−2", base="+0")
    assert "Arcana d8−2 decides, once · 25%" in words(table.ana.get("sheet", table.odile))
    dice.load(6)
    table.ana.do("cast", table.odile, spell, modifier=5, steps=3, to="blind")
    assert fresh(spell).state == Spell.State.TWISTED
    assert "The card turns" in table.kit.feed()[-1]


def test_the_gm_may_show_what_might_have_been_but_only_after_the_cast(table, dice):
    spell = SpellFactory(character=table.odile)
    assert "face down" in table.gm.refused("show-side", spell)
    dice.load(8)
    table.ana.do("cast", table.odile, spell)
    table.gm.do("show-side", spell)
    assert "Every door opens." in table.kit.feed()[-1]
    assert fresh(spell).state == Spell.State.INTENDED


def test_the_gm_keeps_what_they_wrote_on_a_card_that_is_withdrawn(table, waiting):
    table.gm.do("write-side", waiting, field="text", value="A good one.", base="")
    table.ana.do("withdraw-spell", table.odile, waiting)
    assert table.ana.post("cast", table.odile, waiting).status_code == 404
    assert "A good one." in words(table.gm.get("desk"))
    table.gm.do("write-side", waiting, field="text", value="", base="A good one.")
    assert "Open Door" not in words(table.gm.get("desk"))


def test_a_card_with_no_other_side_has_nothing_to_show(table):
    spell = SpellFactory(character=table.odile, state="waiting", terms="imported", twist="")
    table.gm.do("settle-card", spell)
    assert "no GM’s side" in table.gm.refused("show-side", spell)
