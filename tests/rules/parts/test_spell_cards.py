import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.parts.gear import MATERIALS, Gear
from rules.parts.spell_cards import Pricing, pay, spelling, unknown_words
from rules.refusal import Refusal


@pytest.mark.parametrize(
    ("name", "price"),
    [
        ("Sleep", 250),
        ("Open Door", 250),
        ("Open Iron Door", 500),
        ("Open the Last Iron Door", 750),
        ("Hound of the Fog", 250),
        ("Moth-Eaten Crown", 500),
        ("Queen’s Tooth!", 250),
        ("खुला दरवाज़ा", 250),
    ],
)
def test_each_word_past_the_second_costs_250_more(name, price):
    assert Pricing().price(name) == price


def test_a_name_needs_a_magic_word():
    with pytest.raises(Refusal, match="needs a magic word"):
        Pricing().price("of the")


def test_capitals_and_punctuation_make_no_new_word_or_name():
    assert unknown_words(["DOOR", "Moth", "moth"], ["Door"]) == ["Moth"]
    assert spelling("open  door!") == spelling("Open Door")


@given(st.integers(0, 2000), st.lists(st.tuples(st.integers(1, 400), st.integers(1, 9)), max_size=5))
def test_a_payment_covers_the_price_and_wastes_no_material(price, stacks):
    offered = [Gear("Dust", MATERIALS, quantity, value=value) for value, quantity in stacks]
    payment = pay(price, offered)
    assert payment.gold == max(price - sum(value * quantity for value, quantity in stacks), 0)
    assert payment.gold + payment.in_materials >= price
    assert all(payment.in_materials - item.value < price for item in payment.materials)


def test_only_magical_materials_pay():
    with pytest.raises(Refusal, match="Only magical materials"):
        pay(250, [Gear("Ruby", value=500)])
