"""Reading a typed line: what is a roll, how it is understood, and what is refused."""

import subprocess
import sys
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.dice.notation import is_roll, read, roll
from rules.refusal import Refusal
from tests import CHECKOUT
from tests.dice import seeded


@pytest.mark.parametrize(
    "line",
    [
        *["d20", " D20 ", "3 d 6", "d%", "4dF", "5+d6", "-1+d6", "2xd6", "(2d6+6)*5", "{d6,d8}kh1", "２ｄ６"],
        *["d20, stealth", "d20: stealth", "d20 can I hide?", "5[str]+d6", "/r d6", "/ROLL d6", "!r2d6"],
        *["2d6+", "d0", "101d6", "/r hello", "/r", "[[", "4d6kh9x", "1,000d6", "1.5d6", "2d+1", "2d6fire"],
    ],
)
def test_a_line_that_starts_with_dice_or_a_command_is_a_roll_even_with_a_slip(line):
    assert is_roll(line)


@pytest.mark.parametrize(
    "line",
    [
        *["", "2 guards left", "d'oh", "do it", "3 dwarves", "2 days", "2 doors", "(sigh)", "5", "1+1", "d"],
        *["4 d", "dfjk", "3d printer", "d20s are cursed", "d20's cursed", "d20?", "roll a d20", "1. d20"],
        *["/rest", "!run", "/r/osr", "*d20*", "(" * 2000, "1 " * 1000, "1[" * 1000, "1" * 2000],
    ],
    ids=lambda line: line[:20],
)
def test_any_other_line_is_chat(line):
    assert not is_roll(line)


@pytest.mark.parametrize(
    ("line", "understood"),
    [
        ("1D20+5", "d20 + 5"),
        ("2 d6", "2d6"),
        ("d6 + 3 d 6", "d6 + 3d6"),
        ("1d20+-1", "d20 − 1"),
        ("d20 - -1", "d20 + 1"),
        ("-1+d6", "−1 + d6"),
        ("d8\u00a0—\u202f2", "d8 − 2"),
        ("２ｄ６＋１", "2d6 + 1"),
        ("3D6X10", "3d6 × 10"),
        ("2xd6/3", "2 × d6 ÷ 3"),
        ("d%", "d100"),
        ("4dfkh2", "4dFkh2"),
        ("4d6k3", "4d6kh3"),
        ("4d6 kh3", "4d6kh3"),
        ("4d6d1", "4d6kh3"),
        ("4d6dh", "4d6kl3"),
        ("2d20khx2", "2d20kh1 × 2"),
        ("2d6ro<3", "2d6ro<=2"),
        ("2d6rr=1", "2d6rr1"),
        ("d10!>8", "d10!>=9"),
        ("d6!!", "d6!"),
        ("5d10!!ro1k3", "5d10ro1!!kh3"),
        ("{d6!,d8!}k", "{d6!, d8!}kh1"),
        ("/r [[1d8 [Long  Sword]]]", "d8[Long Sword]"),
    ],
)
def test_each_spelling_is_shown_as_it_was_understood(line, understood):
    assert str(read(line)) == understood


@pytest.mark.parametrize(
    ("line", "dice", "label"),
    [
        ("d20", "d20", ""),
        ("d20.", "d20", ""),
        ("d20 DEX save", "d20", "DEX save"),
        ("1d4+1 rounds", "d4 + 1", "rounds"),
        ("d20+5 damage", "d20 + 5", "damage"),
        ("d6 xp", "d6", "xp"),
        ("d20 keep watch", "d20", "keep watch"),
        ("d20 rope", "d20", "rope"),
        ("d8 vs guard 2", "d8", "vs guard 2"),
        ("d20 2nd attack", "d20", "2nd attack"),
        ("d20, stealth", "d20", "stealth"),
        ("d20: stealth", "d20", "stealth"),
        ("d20 - sneaking past", "d20", "sneaking past"),
        ("d20 (half-orc’s lore)", "d20", "(half-orc’s lore)"),
        ("d6 🔥", "d6", "🔥"),
        ("2d20kh advantage", "2d20kh1", "advantage"),
        ("d20#+1 sword, then d8", "d20", "+1 sword, then d8"),
        ("[[d6]] torches", "d6", "torches"),
    ],
)
def test_words_after_the_dice_are_the_label(line, dice, label):
    expression = read(line)
    assert (str(expression), expression.label) == (dice, label)


SLIPS = {
    "must follow": ["2d6+", "d20 + str", "d20 - str", "d20 - dex mod", "d20-sneak", "d6 x", "d6**2"],
    "more dice": ["2d6 d8", "1d6 1d8", "d20, d6", "d20+5 to hit, d8 damage", "4d6 d1", "(2) d6"],
    "one thing or two": ["1d20+5 d8"],
    "more arithmetic": ["d20 stealth +2", "d20 dex-1", "d6 fire x2", "d20 plus 5", "d6 times two"],
    "whole numbers": ["2d6 3", "2d6+1.5", "d1,000", "d6²", "d6½", "d6^2", "d6(2)", "2d20kh 2"],
    "isn't dice notation": ["2d6fire", "8d6d4", "d20cs>19", "d20adv"],
    "2d20kh": ["d20 adv", "d20+3 stealth with disadvantage"],
    "4d6kh3 or": ["4d6 drop lowest", "4d6 keep 3"],
    "2d6ro1": ["2d6r1", "2d6 reroll 1s", "d6 exploding"],
    "modifier": ["2d6 min2"],
    "target": ["d20>=15", "d20 < 12"],
    "bracket": ["(d6", "d6)", "[[d6", "{d6,d8", "d20[+5]", "d6[d8]"],
    "two or more": ["{4d6}kh3"],
    "starts with dice": ["hello", ""],
    "at least one": ["0d6", "/r 1+1"],
    "can't keep": ["4d6kh9x", "4d6kh0"],
    "leaves nothing": ["2d6dl2"],
    "just once": ["4d6kh3kl1", "4d6kh3ro1"],
    "Use !!": ["4d6!kh3"],
    "one reroll": ["d6ro1ro2"],
    "one explosion": ["d6!!!"],
    "fits no face": ["d6ro7", "d6!>6"],
    "can't be rerolled": ["4dF!", "d66ro1"],
    "never stop": ["d1!", "d6!>=1", "d6rr<7", "d2rr1!"],
    "lowest face": ["d6!1"],
    "divide": ["d6/0", "d6/(d4-1)", "d6/dF", "d6/(d6!-1000)"],
}


@pytest.mark.parametrize(("line", "cause"), [(line, cause) for cause in SLIPS for line in SLIPS[cause]])
def test_a_slip_gets_a_message_and_never_a_different_roll(line, cause):
    with pytest.raises(Refusal, match=cause):
        read(line)


@pytest.mark.parametrize(
    ("most", "too_much", "limit"),
    [
        ("d6 " + "a" * 197, "d6 " + "a" * 198, "200 characters"),
        ("50d6+50d8", "50d6+51d8", "100 dice"),
        ("d1000", "d1001", "1,000 sides"),
        ("(" * 10 + "d6" + ")" * 10, "(" * 11 + "d6" + ")" * 11, "10 deep"),
        ("d1000*1000000000000", "d1000*1000000000000+1", "largest total"),
    ],
    ids=lambda text: text[:20],
)
def test_each_limit_can_be_met_but_not_passed(most, too_much, limit):
    read(most)
    with pytest.raises(Refusal, match=limit):
        read(too_much)


def test_the_longest_roll_can_still_be_read_back():
    expression = read("d6[a bc]" + "+1" * 96)
    assert read(str(expression)) == expression


PIECES = [
    *"0126dDxkhlrf%!<>=+-*/(){}[],.#:? \n²−\u200b",
    "d6",
    "2d20",
    "kh",
    "ro",
    "rr",
    "/r",
    "adv",
    "sword",
]


@settings(derandomize=True, deadline=None, database=None, max_examples=400)
@given(
    st.sampled_from(["", "d6", "3d6", "(d8", "{d6,"]),
    st.text() | st.lists(st.sampled_from(PIECES), max_size=8).map("".join),
)
def test_any_text_is_rolled_or_refused(start, rest):
    with suppress(Refusal):
        expression = read(start + rest)
        roll(expression, seeded(1))
        assert is_roll(str(expression))


def test_reading_and_rolling_do_not_load_icepool():
    check = "import sys, rules.dice.notation; assert 'icepool' not in sys.modules"
    subprocess.run([sys.executable, "-c", check], check=True, cwd=CHECKOUT)


@pytest.mark.parametrize("label", ["x-ray vision", "k-pop dance", "r-rated joke"])
def test_a_label_may_start_with_a_letter_and_a_hyphen(label):
    assert read(f"d12 {label}").label == label
