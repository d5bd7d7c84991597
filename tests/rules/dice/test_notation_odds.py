import json
from contextlib import suppress
from fractions import Fraction
from math import prod

import icepool
import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from rules.dice.notation import is_roll, read, roll
from rules.dice.notation.odds import Odds, odds
from rules.refusal import Refusal
from tests import EXAMPLES_DIR
from tests.dice import seeded

EXAMPLES = json.loads((EXAMPLES_DIR / "dice.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", [case for case in EXAMPLES if "mean" in case], ids=lambda case: case["expr"])
def test_each_example_has_its_range_and_mean(case):
    found = odds(read(case["expr"]))
    assert is_roll(case["expr"])
    assert (found.min, found.max) == (case["min"], case["max"])
    assert float(found.mean) == pytest.approx(case["mean"], abs=1e-4)


@pytest.mark.parametrize("line", [case["expr"] for case in EXAMPLES if "refused" in case])
def test_each_refused_example_is_refused(line):
    with pytest.raises(Refusal):
        read(line)


def every_roll(expression, script=()):
    """The total and the chance of each way that the dice can land, after the faces in the script."""
    asked = []

    def roller(sides):
        asked.append(sides)
        return script[len(asked) - 1] if len(asked) <= len(script) else 1

    total = roll(expression, roller).total
    if len(asked) == len(script):
        yield total, Fraction(1, prod(asked))
    else:
        for face in range(1, asked[len(script)] + 1):
            yield from every_roll(expression, (*script, face))


@pytest.mark.parametrize(
    "line",
    [
        *["2d6+1", "d66", "2d66kl1", "3dF", "3dFkh2", "4d4kh3", "4d4dh1", "2d4kh2", "d6-2d4", "dF*(d6-4)"],
        *["2d4ro<3", "d4ro>=1", "2d4rr<3", "d5rr3", "3d3ro1kl2", "d4rr4!", "3d6/2", "-d6/d3", "d6/-d3"],
        *["3d4kh2/2", "3d4kl2/2", "d4ro1/2", "{d4,d6}", "{d4,d6,3}kh2", "{2d4kh1,d6-2,dF*3}kl2"],
        *["{d4,d6,3}kl2/2", "{{d4,d4}kl1,d3[x]}kh1", "{d4,d6}/3"],
    ],
)
def test_the_odds_agree_with_every_way_the_dice_can_land(line):
    rolls = list(every_roll(read(line)))
    totals = [total for total, _ in rolls]
    assert odds(read(line)) == Odds(min(totals), max(totals), sum(total * chance for total, chance in rolls))


@pytest.mark.parametrize("line", ["d2!", "d2!/3", "d2!*d4", "{d2!,d4}kl1", "10/d2!"])
def test_the_mean_of_an_exploding_die_agrees_with_every_way_it_can_land(line):
    mean = sum(total * chance for total, chance in every_roll(read(line)))
    assert abs(odds(read(line)).mean - mean) < 1e-9


EXPLODING_D6 = icepool.d6.explode(depth=20)


@pytest.mark.parametrize(
    ("line", "reference"),
    [
        ("3d6!!kh2", EXPLODING_D6.highest(3, 2)),
        ("{d6!,d8!}kh1", icepool.highest(EXPLODING_D6, icepool.d8.explode(depth=20))),
        ("d6ro1!>=5", icepool.d6.reroll([1], depth=1).explode([5, 6], depth=40)),
        ("20d20kh10", icepool.d20.highest(20, 10)),
        ("100d6kh3", icepool.d6.highest(100, 3)),
    ],
)
def test_rolls_too_large_to_enumerate_agree_with_icepool(line, reference):
    assert abs(odds(read(line)).mean - reference.mean()) < 1e-9


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("100d1000", Odds(100, 100_000, Fraction(50_050))),
        ("10d10*10d10", Odds(100, 10_000, Fraction(3025))),
        ("100d6!", Odds(100, None, Fraction(420))),
        ("5-d6!", Odds(None, 4, Fraction(4, 5))),
        ("d6!*dF", Odds(None, None, Fraction(0))),
    ],
)
def test_sums_and_products_of_any_size_are_exact(line, expected):
    assert odds(read(line)) == expected


def test_an_exploding_die_that_is_capped_by_a_group_has_a_highest_total():
    assert odds(read("{d6!,10}kl1")).max == 10


@pytest.mark.parametrize("line", ["d1000*d1000/2", "100d1000/7", "100d1000!!kh50", "100d2!"])
def test_odds_that_are_too_much_work_are_refused(line):
    with pytest.raises(Refusal, match="too much to work out exactly"):
        odds(read(line))


def joined(*pieces):
    return st.tuples(*(st.sampled_from(p) if isinstance(p, list) else p for p in pieces)).map("".join)


POOLS = joined(
    ["", "2", "3"],
    ["d4", "D6", "d 8"],
    ["", "", "ro1", "rr<3", "ro>2"],
    ["", "", "!!", "!!>3"],
    ["", "k", "kl1"],
)
EXPRESSIONS = st.recursive(
    POOLS | st.sampled_from(["d66", "4dF", "2", "-3", "d8[a sword]"]),
    lambda inner: (
        joined(inner, ["+", "-", " - ", "x", "/"], inner)
        | joined(["(", "-("], inner, [")"])
        | joined(["{"], inner, [","], inner, ["}", "}kh", "}dh1"])
    ),
    max_leaves=4,
)


@st.composite
def expressions(draw):
    try:
        return read(draw(EXPRESSIONS))
    except Refusal:
        reject()


@settings(derandomize=True, deadline=None, database=None)
@given(expressions())
def test_the_canonical_spelling_reads_back_as_the_same_expression(expression):
    assert read(str(expression)) == expression


@settings(derandomize=True, deadline=None, database=None)
@given(expressions(), st.integers())
def test_a_total_lies_within_the_range(expression, seed):
    total = roll(expression, seeded(seed)).total
    with suppress(Refusal):
        found = odds(expression)
        assert found.min is None or found.min <= total
        assert found.max is None or total <= found.max
