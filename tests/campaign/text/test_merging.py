import random
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaign.text.merging import merge
from tests.cast import fresh
from tests.factories import ItemFactory


def merged(base, theirs, mine):
    return merge(*("\n".join(lines) for lines in (base, theirs, mine))).splitlines()


def is_subsequence(part, whole):
    rest = iter(whole)
    return all(line in rest for line in part)


@pytest.mark.parametrize(
    ("base", "theirs", "mine", "result"),
    [
        ("Day one", "Day one/Met Bob", "Day one/Met Bob/More", "Day one/Met Bob/More"),
        ("Day one", "Day one/Kit’s/Met Bob", "Day one/Met Bob/More", "Day one/Kit’s/Met Bob/More"),
        ("A", "A/X", "A!/X", "A!/X"),
        ("A/B", "A/B!", "A!/B", "A!/B!"),
        ("A", "A?", "A!", "A?/A!"),
        ("A", "A//Theirs", "A//Mine", "A//Theirs//Mine"),
        ("A", "A/", "A//Mine", "A//Mine"),
        ("A/B/C/D/E", "B/C/A/D/E", "B/C/D/E/A", "B/C/A/D/E"),
        ("A/B", "A/5 gp/B", "A/B/5 gp", "A/5 gp/B/5 gp"),
        ("A/B", "", "A/B/C", "C"),
        ("", "Theirs", "Mine", "Theirs/Mine"),
    ],
)
def test_two_changes_are_put_together(base, theirs, mine, result):
    assert merge(*(text.replace("/", "\n") for text in (base, theirs, mine))) == result.replace("/", "\n")


# For each line of the base: whether they keep it, whether I do, and who adds each new line before it.
PLACES = st.lists(
    st.tuples(
        st.booleans(), st.booleans(), st.lists(st.sampled_from(["theirs", "mine", "both"]), max_size=3)
    ),
    max_size=8,
)


@given(PLACES)
def test_each_line_that_should_stay_is_there_once_and_in_each_writers_order(places):
    base, theirs, mine, wanted = [], [], [], []
    for place, (they_keep, i_keep, adders) in enumerate(places):
        for number, adder in enumerate(adders):
            wanted.append(line := f"new {place}.{number}")
            theirs += [line] if adder != "mine" else []
            mine += [line] if adder != "theirs" else []
        base.append(line := f"old {place}")
        theirs += [line] if they_keep else []
        mine += [line] if i_keep else []
        wanted += [line] if they_keep and i_keep else []
    result = merged(base, theirs, mine)
    assert sorted(result) == sorted(wanted)
    for side in (theirs, mine):
        assert [line for line in result if line in side] == [line for line in side if line in wanted]


LINES = st.lists(st.sampled_from("abcd"), max_size=10)


@given(LINES, LINES, LINES)
def test_among_repeated_lines_none_is_dropped_or_doubled(base, theirs, mine):
    result = merged(base, theirs, mine)
    for line in "abcd":
        was, their_count, my_count = (lines.count(line) for lines in (base, theirs, mine))
        both_changes = their_count + my_count - was
        assert (
            min(their_count - was, my_count - was)
            <= result.count(line)
            <= max(their_count, my_count, both_changes)
        )
    for side in (theirs, mine):
        assert is_subsequence([line for line in side if line not in base], result)


@given(LINES, LINES, LINES)
def test_typing_on_after_a_save_whose_reply_was_lost_gives_just_what_was_typed(base, first, more):
    assert merged(base, base + first, base + first + more) == base + first + more


@given(LINES, LINES)
def test_a_lone_change_is_taken_as_it_is(base, mine):
    assert merged(base, base, mine) == merged(base, mine, base) == merged(base, mine, mine) == mine


@pytest.mark.parametrize("kinds", [2, 120, 10**6])
def test_a_merge_takes_near_linear_time(kinds):
    def seconds(length):
        chance = random.Random(1)
        base = [str(place % kinds) for place in range(length)]
        theirs = [line if place % 2 else f"x{line}" for place, line in enumerate(base)]
        mine = chance.sample(base, length)
        start = time.process_time()
        merged(base, theirs, mine)
        return time.process_time() - start

    assert seconds(16_000) < 100 * seconds(1000) + 0.1  # a square law would give 256


@pytest.mark.parametrize("name", ["notes", "private_notes"])
def test_two_people_adding_to_a_sheets_notes_both_keep_their_lines(table, name):
    lines = [f"Line {number}" for number in range(30)]
    base = "\n".join(lines)
    table.ana.do("sheet-field", table.odile, field=name, value=base, base="")
    table.ana.do("sheet-field", table.odile, field=name, value=f"{base}\nAna’s", base=base)
    table.gm.do("sheet-field", table.odile, field=name, value=f"The GM’s\n{base}", base=base)
    assert getattr(fresh(table.odile), name).splitlines() == ["The GM’s", *lines, "Ana’s"]


def test_an_items_note_is_merged_too(table):
    ring = ItemFactory(character=table.odile, note="Gold")
    table.ana.do("item-field", ring, field="note", value="Gold\nWarm", base="Gold")
    table.gm.do("item-field", ring, field="note", value="Gold\nHums", base="Gold")
    assert fresh(ring).note == "Gold\nWarm\nHums"
