from playwright.sync_api import expect

from campaign.journal import pages
from tests.browser.pages import box, press, saved


def test_a_wiped_page_is_restored_from_its_earlier_versions(table, sit):
    duke = pages.create(table.ana.member, "Duke", "person", gm_only=False)
    page = sit(table.ana, "page", duke.uid)
    for text in ("Pale, and **rich**", ""):
        with saved(page):
            box(page, "The page").fill(text)
    press(page, "Earlier versions of the page")
    press(page, "Restore")
    expect(page.locator("#read-body")).to_have_text("Pale, and rich")
    expect(box(page, "The page")).to_have_value("Pale, and **rich**")


def test_back_from_a_hit_returns_to_the_search(table, sit):
    pages.create(table.ana.member, "Moth lore", "note", gm_only=False)
    page = sit(table.ana, "search")
    page.get_by_role("searchbox").fill("moth")
    page.get_by_role("link", name="Moth lore").click()
    expect(box(page, "Title")).to_have_value("Moth lore")
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("moth")
    expect(page.get_by_role("link", name="Moth lore")).to_be_visible()
