import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign.journal import pages
from campaign.models import Page
from campaign.text import markup
from tests.cast import fresh, words

WIDE_TABLES = ("|a" * 256 + "|\n" + "|-" * 256 + "|\n" + "a\n" * 256 + "\n") * 32
SLOW = {
    "cells": WIDE_TABLES,
    "deep": ">" * 50_000,
    "formatting": "*a* " * 12_500,
    "long link": "[a]: " + f"[[{'&' * 100}]]" * 200 + "\n\n" + "[a] " * 6200,
}
SIGNS = [
    *'[]()<>*_~`|-#!&\\"\n :',
    "\n\n",
    "a",
    "d6 ",
    "[a]",
    "[[a]]",
    "[[a|b]]",
    "[a]: b\n",
    "> ",
    "- ",
    "|-|\n",
]


def seconds(act):
    start = time.process_time()
    act()
    return time.process_time() - start


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("# A\n### B", "<h3>A</h3><h4>B</h4>"),
        ("a\nb", "<p>a<br>b</p>"),
        ("3. *a*\n4. ~~b~~", '<ol start="3"><li><em>a</em></li><li><s>b</s></li></ol>'),
        ("<div>\n**a**", "<p>&lt;div&gt;<br><strong>a</strong></p>"),
        ("`[[a|b]] <i> d6`", "<p><code>[[a|b]] &lt;i&gt; d6</code></p>"),
        ("```\n[[a]] d6\n```", "<pre><code>[[a]] d6</code></pre>"),
        ("\\[[a]]", "<p>[[a]]</p>"),
        ("<a@b.org>", '<p><a href="mailto:a@b.org" rel="noopener noreferrer">a@b.org</a></p>'),
        ("![a](https://b.org)", '<p>!<a href="https://b.org" rel="noopener noreferrer">a</a></p>'),
        ("&#xfdd1;7&#xfdd2;a", "<p>a</p>"),
    ],
)
def test_markdown_reads_as_it_should(text, html):
    assert markup.render(text, {}).replace("\n", "") == html


def test_a_labelled_link_is_whole_in_a_tables_cell():
    assert markup.plain("| Who |\n|-|\n| [[A title|the duke]] |") == "Who\nthe duke"


@settings(max_examples=60)
@given(*[st.lists(st.sampled_from(SIGNS), min_size=1, max_size=5).map("".join)] * 2)
def test_any_page_is_drawn_in_linear_time(opening, closing):
    def cost(length):
        text = opening * (length // 2 // len(opening)) + closing * (length // 2 // len(closing))
        return seconds(lambda: markup.render(text, {}))

    assert cost(pages.LONGEST_PAGE) < 40 * cost(pages.LONGEST_PAGE // 16) + 0.25


@pytest.mark.parametrize(
    "text",
    [
        "[" * 50_000,
        "![" * 25_000,
        "[a]: " + "x" * 25_000 + "\n\n" + "[a] " * 6200,
        "- A **fair** d6 [[price]]\n" * 1900,
    ],
    ids=["brackets", "pictures", "one long link", "an ordinary list"],
)
def test_a_page_that_was_once_slow_is_saved_shown_and_read_quickly(table, text):
    page = pages.create(table.gm.member, "Odd", "note", gm_only=False)

    def use_it():
        for part in ("body", "gm_body"):
            table.gm.do("page-field", page.uid, field=part, value=text, base="")
        table.gm.do("show-page", page.uid)
        assert len(table.gm.get("page", page.uid).text) < 2_000_000

    assert seconds(use_it) < 3


@pytest.mark.parametrize("cause", SLOW)
def test_what_would_be_slow_to_show_is_refused_with_its_cause(table, cause):
    page = pages.create(table.gm.member, "Odd", "note", gm_only=False)
    table.gm.do("start-session")
    for part in ("body", "gm_body"):
        assert cause in table.gm.refused("page-field", page.uid, field=part, value=SLOW[cause], base="")
    assert "slow to show" in table.gm.refused("session-field", 1, field="prose", value=">" * 999, base="")


@pytest.mark.parametrize("cause", SLOW)
def test_a_slow_page_that_is_stored_already_opens_as_it_was_typed_and_can_be_mended(table, cause):
    page, text = pages.create(table.gm.member, "Odd", "note", gm_only=False), SLOW[cause]
    Page.objects.update(body=text, gm_body=text)
    assert seconds(lambda: table.gm.do("show-page", page.uid)) < 1
    assert seconds(lambda: table.gm.get("page", page.uid)) < 2
    assert "This is shown as it was typed" in words(table.ana.get("page", page.uid))
    table.ana.do("page-field", page.uid, field="body", value=text[:-4], base=text)
    assert fresh(page).body == text[:-4]
