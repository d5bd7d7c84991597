import html
import re
import time

import pytest

from campaign.journal import pages
from campaign.models import Entry, Page
from play.search import finding
from tests.cast import words
from tests.factories import ItemFactory, SpellFactory

NEAR_MISSES = ["a" * 199 + "b", "a" * 49 + "b" + "a" * 49]


def further(reply):
    link = re.search(r'hx-get="([^"]*)"[^>]*>Looking further', reply.text)
    return link and html.unescape(link[1])


def test_a_search_that_runs_out_of_time_goes_on_where_it_stopped_and_finds_each_thing_once(
    table, monkeypatch
):
    monkeypatch.setattr(finding, "SECONDS_AT_A_TIME", -1)
    for title, gm_only in (("Moth one", False), ("Moth secret", True), ("Other", False), ("Moth two", False)):
        pages.create(table.gm.member, title, "note", gm_only=gm_only)
    table.kit.do("sheet-field", table.bram, field="notes", value="Fears moths", base="")
    ItemFactory(character=table.bram, name="Moth lamp")
    SpellFactory(character=table.odile, name="Moth Door")
    replies = [table.kit.get("search", q="moth")]
    while url := further(replies[-1]):
        replies.append(table.kit.client.get(url, headers={"HX-Request": "true"}))
    hits = [title for reply in replies for title in re.findall(r'hit"><a[^>]*>([^<]*)', reply.text)]
    assert hits == ["Moth two", "Moth one", "Bram", "Moth lamp (Bram)", "Moth Door (Odile)"]
    assert "Log" in words(replies[-1])


@pytest.mark.parametrize("word", NEAR_MISSES, ids=len)
def test_no_search_is_slow_however_nearly_its_word_matches(table, word):
    mine = {"campaign": table.campaign, "author": table.gm.member}
    Page.objects.bulk_create(
        Page(**mine, title="a", words="a" * 29_000, gm_words="a" * 29_000) for _ in range(500)
    )
    Entry.objects.bulk_create(Entry(**mine, sequence=99 + n, data={}, words="a" * 2000) for n in range(3000))
    for route in ("search", "log"):
        start = time.process_time()
        reply = table.gm.client.get(table.gm.url(route), {"q": word}, headers={"HX-Request": "true"})
        assert time.process_time() - start < 1
        assert reply.status_code == 200


def test_a_search_cannot_go_on_from_nowhere(table):
    assert table.gm.get("search", q="a", place="Attic").status_code == 422
