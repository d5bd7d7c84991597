import re

import pytest
from playwright.sync_api import expect

from frankensheet import demos
from tests.browser.pages import box, press
from tests.cast import Seat
from tests.factories import UserFactory


def page_sizes(pdf):
    """In points."""
    return [
        tuple(round(float(n)) for n in size)
        for size in re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)", pdf)
    ]


def test_a_pasted_sheet_is_corrected_in_the_preview_and_joins_the_party(table, sit):
    page = sit(table.ana, "paste-sheet", phone=True)
    page.get_by_label("Your sheet").fill("Name: Tam\nhp 3/4\nSmells of hay")
    press(page, "Correct this version")
    typed = page.get_by_label("Your sheet")
    expect(typed).to_have_value(re.compile("Alertness"))
    press(page, "Fine")
    typed.fill(typed.input_value().replace("3/4", "4/4"))
    press(page, "Join the party")
    expect(box(page, "HP")).to_have_value("4")
    expect(box(page, "Notes")).to_have_value("Smells of hay")


def test_a_campaign_is_exported_and_imported(table, sit):
    page = sit(table.gm, "settings")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export the campaign").click()
    assert download.value.suggested_filename.startswith("the-red-marches")
    page.goto("/campaigns/new/")
    page.get_by_label("Import a campaign").set_input_files(
        {"name": "x", "mimeType": "text/plain", "buffer": b"No"}
    )
    expect(page.locator("#notices")).to_contain_text("isn’t a Frankensheet export")
    page.get_by_label("Import a campaign").set_input_files(download.value.path())
    expect(box(page, "Invite link")).to_be_visible()
    assert table.gm.member.user.seats.count() == 2


@pytest.mark.parametrize("system", demos.STORIES)
def test_a_sheet_prints_on_one_page_and_each_side_of_a_card_on_an_index_card(sit, system):
    played = demos.create(UserFactory(), system)
    gm, character = Seat(played.gm), played.player.characters.get()
    page = sit(gm)
    for url in (gm.url("print-sheet", character), gm.url("print-blank")):
        page.goto(url)
        assert [len(page_sizes(page.pdf(format=paper))) for paper in ("A4", "Letter")] == [1, 1]
    page.goto(gm.url("print-cards", character))
    assert page_sizes(page.pdf(prefer_css_page_size=True)) == [(360, 216)] * len(character.cards)
    if played.campaign.system.spell_cards:
        page.goto(gm.url("print-desk"))
        assert page_sizes(page.pdf(prefer_css_page_size=True)) == [(360, 216)] * 10
