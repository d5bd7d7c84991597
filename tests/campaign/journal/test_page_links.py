import html
import re

import pytest

from campaign.journal import pages
from tests.cast import fresh

BODY = "Beware [[The Vampire Lord|the duke]].\n\n| Who |\n|-|\n| [[The Vampire Lord|he]] |"


@pytest.fixture(params=["GM-only", "unwritten"])
def court(table, request):
    if request.param == "GM-only":
        pages.create(table.gm.member, "The Vampire Lord", "person", gm_only=True)
    page = pages.create(table.gm.member, "Court", "place", gm_only=False)
    table.gm.do("page-field", page.uid, field="body", value=BODY, base="")
    return page


def source(seat, page):
    return html.unescape(
        re.search(r'name="body"[^>]*>\n(.*?)</textarea>', seat.get("page", page.uid).text, re.S)[1]
    )


def retype(seat, page, old, new):
    base = source(seat, page)
    seat.do("page-field", page.uid, field="body", value=base.replace(old, new), base=base)


def test_a_player_gets_the_label_and_never_the_title_behind_it(table, court):
    gm, ana = table.gm, table.ana
    gm.do("start-session")
    gm.do("session-field", 1, field="prose", value=BODY, base="")
    retype(ana, court, "Beware", "Mind")
    ana.do("show-page", court.uid)
    replies = [
        ana.get("page", court.uid),
        ana.get("versions", "page", court.uid),
        ana.get("search", q="duke"),
        ana.get("session", 1),
        ana.get("log"),
    ]
    for reply in replies:
        assert "the duke" in reply.text
        assert "vampire" not in reply.text.lower()
    assert "<h2>Journal" not in ana.get("search", q="vampire").text
    assert "<h2>Sessions" not in ana.get("search", q="vampire").text
    assert source(gm, court) == BODY.replace("Beware", "Mind")


def test_a_player_can_reword_the_label_or_move_the_link_and_it_still_leads_there(table, court):
    retype(table.ana, court, "the duke", "the old duke")
    assert fresh(court).body == BODY.replace("the duke", "the old duke")
    link = re.search(r"\[\[.*?\]\]", before := source(table.ana, court))[0]
    table.ana.do("page-field", court.uid, field="body", value="", base=before)
    table.ana.do("page-field", court.uid, field="body", value=f"Moved: {link}", base="")
    assert fresh(court).body == "Moved: [[The Vampire Lord|the old duke]]"
    assert "Vampire" not in table.ana.get("page", court.uid).text


def test_a_players_own_link_stays_as_they_typed_it_and_offers_to_make_its_page(table, court):
    retype(table.ana, court, "Beware", "At [[Old Mill|the mill]], beware")
    retype(table.gm, court, "beware", "mind")
    assert source(table.kit, court).startswith("At [[Old Mill|the mill]], mind [[?")
    assert "?new=Old+Mill" in table.kit.get("page", court.uid).text


def test_the_link_works_for_players_once_its_page_is_shared(table, court):
    lord = pages.create(table.gm.member, "The Vampire Lord", "person", gm_only=False)
    assert source(table.ana, court) == BODY
    assert lord.uid in table.ana.get("page", court.uid).text
