"""Every reader, on one fragment repeated up to its limit: an answer or a refusal, and in linear time."""

import time
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rules.dice import notation
from rules.dice.notation.odds import odds
from rules.parts.spell_cards import split_words
from rules.random_tables import rolling
from rules.random_tables.table import LONGEST_TEXT
from rules.readers import coins, sheets, tables
from rules.readers.creatures import read_creature
from rules.readers.item_line import read_damage, read_item
from rules.refusal import Refusal
from rules.registry import SYSTEMS
from rules.sets.the_house_rules.classes import ClassList
from tests.dice import seeded

FRANKEN, HOUSE = SYSTEMS["frankenrules"], SYSTEMS["house-rules"]
LARGEST_REQUEST = 1_000_000
# Several times what the slowest takes, and far less than a quadratic reader would.
SECONDS = 2

PIECES = [
    *'a1?"()[]{},;:.|*#>-+x/! \t\n\r\u0301٣²',
    *(
        "a ",
        "a - ",
        "1 ",
        "1,",
        "9" * 9,
        "d6",
        "kh",
        "x2",
        " gp",
        "gold ",
        "HP ",
        "AC 1",
        "- ",
        "[b]",
        "<br>",
    ),
    *("Gear: ", "Notes", "secret ", "(gm ", "Backpack ", "Skills: a\n"),
]
FRAGMENTS = st.lists(st.sampled_from(PIECES), min_size=1, max_size=3).map("".join)


def sheet(text):
    sheets.write_sheet(sheets.read_sheet(text, FRANKEN), FRANKEN)


def table(text):
    rolling.roll_on(tables.read_table(text), 0, seeded(0))


def item(line):
    read_item(line, HOUSE.gear.recognise, HOUSE.gear.kinds)


def roll(line):
    notation.is_roll(line)
    notation.roll(notation.read(line), seeded(0))


def gold(line):
    coins.read_gold(coins.amount_in(line) or line)


SHEET_STARTS = [
    "",
    *(f"HP 3\n{heading}\n" for heading in ("Gear", "Spells", "Notes", "Secrets", "Item | Qty")),
]
# Each reader, its limit, and starts that get a text past its first checks.
SHORT = {
    "item": (item, 200, ["", '"', "Axe (", "Axe x"]),
    "damage": (read_damage, 200, ["d6"]),
    "creature": (lambda line: read_creature(line, FRANKEN.creatures), 500, ["", "Rat, HP ", "Rat, "]),
    "roll": (roll, 200, ["", "d6", "/r ", "d6 "]),
    "odds": (lambda line: odds(notation.read(line)), 200, ["d6", "2d6+"]),
    "gold": (gold, 200, ["", "1", "gold "]),
    "words": (split_words, 500, [""]),
    "classes": (ClassList().read, 10_000, ["", "Thief\nSkills: a\nGear: ", "Thief\nAbilities: "]),
}
LONG = {
    "sheet": (sheet, sheets.LONGEST_TEXT, SHEET_STARTS),
    "table": (table, LONGEST_TEXT, ["", "1 a\n2 b\n", "1,a\n2,", "|1|a|\n|2|"]),
}


def seconds(read, text):
    start = time.process_time()
    with suppress(Refusal):
        read(text)
    return time.process_time() - start


@pytest.mark.parametrize(("read", "limit", "starts"), SHORT.values(), ids=SHORT)
@settings(max_examples=60)
@given(data=st.data(), fragment=FRAGMENTS, end=st.sampled_from(["", ")", '" (shiny)', " gp", "x"]))
def test_a_line_is_read_or_refused_quickly(read, limit, starts, data, fragment, end):
    start = data.draw(st.sampled_from(starts))
    for length in (limit // 10, limit - 25, 50_000):
        assert seconds(read, start + fragment * (length // len(fragment)) + end) < SECONDS


@pytest.mark.parametrize(("read", "limit", "starts"), LONG.values(), ids=LONG)
@settings(max_examples=25, suppress_health_check=list(HealthCheck))
@given(data=st.data(), fragment=FRAGMENTS, width=st.sampled_from([30, 190, 4900, 99_000]))
def test_a_long_text_is_read_or_refused_quickly(read, limit, starts, data, fragment, width):
    start, line = data.draw(st.sampled_from(starts)), fragment * (width // len(fragment)) + "\n"
    for length in (limit // 6, limit - 100):
        assert seconds(read, start + line * (length // len(line))) < SECONDS


@pytest.mark.parametrize("read", [item, gold, sheet, table, SHORT["creature"][0]])
def test_text_past_the_limit_is_refused(read):
    with pytest.raises(Refusal):
        read('"' + "a - " * (LARGEST_REQUEST // 4) + '" (shiny)')


@pytest.mark.parametrize(
    "line", ['"' + "a - " * 10_000 + '" (shiny)', '"(' + "9" * 8000 + ')" (shiny)'], ids=["dashes", "digits"]
)
def test_quotes_are_no_way_round_the_length_of_an_item(line):
    with pytest.raises(Refusal, match="200 characters"):
        item(line)


def test_a_table_of_too_many_lines_is_refused_before_it_is_read():
    with pytest.raises(Refusal, match="5,000 lines"):
        table("1\n" * 40_000)


def test_a_bullet_with_a_bar_under_a_grid_is_an_item():
    read = sheets.read_sheet("HP 3\nGear\nItem | Qty\nRope | 2\n- Axe | d8", FRANKEN)
    assert {each.name for each in read.sheet.gear} == {"Rope", "Axe"}
