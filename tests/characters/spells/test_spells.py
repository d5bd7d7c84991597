import pytest

from characters.models import Spell
from tests.cast import fresh, notice, words
from tests.factories import ItemFactory, SpellFactory


@pytest.fixture
def sealed(table):
    """Odile's free first spell."""
    return SpellFactory(character=table.odile)


def make(table, name, **fields):
    table.ana.do("make-spell", table.odile, name=name, intent="Something nice.", **fields)
    return Spell.objects.latest("pk")


def test_the_first_spell_is_free_and_the_next_is_paid_for(table):
    make(table, "Open the Iron Door")
    assert fresh(table.odile).gold == 600
    make(table, "Open Iron Moth")
    assert fresh(table.odile).gold == 100


def test_the_price_is_quoted_before_anything_is_paid(table, sealed):
    quote = words(table.ana.get("quote-spell", table.odile, name="Open the Last Iron Door"))
    assert (
        quote
        == "750 gp for 4 words. You are 150 gp short. New to you: Last, Iron. The table will hear of it."
    )


def test_a_word_added_on_the_spot_is_announced(table):
    make(table, "open moth")
    assert table.kit.feed()[-2] == "Odile learns the magic word Moth"


def test_a_spell_that_cannot_be_afforded_changes_nothing(table, sealed):
    assert "150 gp short" in table.ana.refused("make-spell", table.odile, name="A1 B1 C1 D1", intent="Much.")
    assert (fresh(table.odile).gold, fresh(table.odile).words) == (600, ["Open", "Door"])


@pytest.mark.parametrize("offered", [2, 3])
def test_withdrawing_refunds_both_gold_and_materials(table, sealed, offered):
    dust = ItemFactory(character=table.odile, name="Moon dust", kind="materials", quantity=3, value=50)
    spell = make(table, "Door", **{f"material-{dust.pk}": offered})
    assert fresh(table.odile).gold == 350 + 50 * offered
    table.ana.do("withdraw-spell", table.odile, spell)
    assert fresh(table.odile).gold == 600
    assert list(table.odile.items.values_list("name", "quantity", "value")) == [("Moon dust", 3, 50)]


def test_the_gm_waives_a_price_once(table, sealed):
    spell = make(table, "Door")
    table.gm.do("waive", spell)
    table.gm.do("waive", spell)
    table.ana.do("withdraw-spell", table.odile, spell)
    assert fresh(table.odile).gold == 600


def test_a_player_can_only_ask_for_a_waiver(table, sealed):
    assert make(table, "Door", waive="on").terms == Spell.Terms.ASKED
    assert "Sealing waives the price" in words(table.gm.get("desk"))


def test_casting_an_unsealed_card_rolls_nothing_and_nudges_the_gm_once(table):
    spell = make(table, "Door")
    for _ in range(2):
        assert "nudged" in notice(table.ana.do("cast", table.odile, spell))
    assert sum("wants to cast" in line for line in table.gm.feed()) == 1
    assert fresh(spell).casts == 0


@pytest.mark.parametrize(("face", "spell_is"), [(5, "The lock springs open."), (4, "Every door opens.")])
def test_the_first_cast_settles_the_card_and_later_casts_roll_nothing(table, sealed, dice, face, spell_is):
    dice.load(face)
    table.ana.do("cast", table.odile, sealed)
    table.ana.do("cast", table.odile, sealed, again="")
    first, second = table.kit.feed()[-2:]
    assert "Arcana d8" in first
    assert "Arcana" not in second
    assert first.endswith(spell_is)
    assert second.endswith(spell_is)
    assert spell_is in words(table.kit.get("sheet", table.odile))
