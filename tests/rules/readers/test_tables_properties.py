import csv
import io
import time
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.random_tables.rolling import roll_on
from rules.random_tables.table import LONGEST_TEXT, Row, write_table
from rules.readers.tables import read_table
from rules.refusal import Refusal
from tests.dice import seeded

PIECES = [
    *'0123 \t\n\n,;|"-–+.:#*()',
    "00",
    "d6",
    "2d6",
    "d66",
    " or less",
    "Fog",
    "fog",
    "Note: ",
    "Roll",
    "---",
]
scraps = st.lists(st.sampled_from(PIECES), max_size=12).map("".join) | st.text(max_size=12)
near_tables = st.builds(
    lambda above, mark, results: above + "".join(f"\n{n}{mark}{it}" for n, it in enumerate(results, start=1)),
    scraps,
    st.sampled_from([" ", ". ", ",", "\t", " | "]),
    st.lists(scraps, min_size=2, max_size=5),
)
results = st.lists(
    st.sampled_from(["Fog", "café,", "2d6", "a;b", 'say "boo"', "it’s"]), min_size=1, max_size=4
)


@st.composite
def rows(draw):
    tops = sorted(draw(st.sets(st.integers(1, 19), min_size=1)) | {20})
    return tuple(
        Row(low + 1, top, " ".join(draw(results))) for low, top in zip([0, *tops], tops, strict=False)
    )


@settings(max_examples=1000)
@given(scraps | near_tables | st.text(), st.integers(-200, 200))
def test_any_text_is_refused_or_makes_a_table_that_rolls_and_reads_back(text, modifier):
    try:
        table = read_table(text)
    except Refusal:
        return
    assert len(table.title) <= 80
    assert read_table(write_table(table)) == table
    assert roll_on(table, modifier, seeded(0)).row in table.rows


@given(
    rows(),
    st.sampled_from(",;\t"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from([[], [["ROLL", "RESULT"]], [["Omens", ""], ["", ""], ["D20", "Omen"]]]),
    st.booleans(),
)
def test_a_spreadsheet_reads_the_same_however_it_was_saved(rows, separator, quoting, end, above, spaced):
    saved = io.StringIO()
    writer = csv.writer(saved, delimiter=separator, quoting=quoting, lineterminator=end)
    writer.writerows(above)
    for row in rows:
        writer.writerows([[row.span, row.text], *[["", ""]] * spaced])
    table = read_table(saved.getvalue())
    assert (table.dice, table.rows) == ("d20", rows)


@given(rows(), st.data())
def test_a_missing_row_is_named(rows, data):
    missing = data.draw(st.sampled_from(rows))
    text = "d20\n" + "\n".join(f"{row.span} {row.text}" for row in rows if row != missing)
    with pytest.raises(Refusal, match=rf"covers {missing.low}\b|two rows"):
        read_table(text)


@pytest.mark.parametrize("start", ["", "1,a\n2,b\n3,", "d20\n1 a\n2 "])
@pytest.mark.parametrize(
    "unit", [" ", "1", "1 ", "1,", ", a", '"', ',"', "|", "-", "d6+", "a\n", "1 a\n", "\u0301"]
)
def test_time_grows_in_step_with_the_text(start, unit):
    def seconds(length):
        began = time.process_time()
        with suppress(Refusal):
            read_table((start + unit * length)[:length])
        return time.process_time() - began

    # Ten times the text would take a hundred times as long if any step were quadratic.
    assert seconds(LONGEST_TEXT) < 30 * seconds(LONGEST_TEXT // 10) + 0.2
