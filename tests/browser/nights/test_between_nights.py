"""Closing one night, and finding it all again."""

from playwright.sync_api import expect

from tests.browser.pages import box, button, enter, newest, notice, press, saved, say, wait_until_live
from tests.props import picture


def go(page, link):
    page.get_by_role("link", name=link, exact=True).first.click()
    wait_until_live(page)


def test_between_nights(table, sit, dice):
    gm, ana, kit = pages = sit(table.gm), sit(table.ana), sit(table.kit, "party", phone=True)
    dialog = gm.get_by_role("dialog")
    press(gm, "Start session")
    expect(ana.locator("#session-now")).to_have_text("Session 1")
    say(ana, "d20 to pick the lock")

    press(gm, "Give loot")
    dialog.get_by_label("Items").fill("Black sword (d10)")
    dialog.get_by_label("Gold").fill("101")
    press(dialog, "Give it")
    press(kit, "Stash")
    press(kit, "Take Black sword")
    expect(newest(ana)).to_contain_text("Bram takes Black sword from the stash")
    press(kit, "Split it evenly…")
    press(kit, "Share out 101 gp")
    expect(box(ana, "Gold")).to_have_value("650")

    enter(ana, "Gold", "6")
    press(ana.locator("#undo"), "Undo")
    expect(box(ana, "Gold")).to_have_value("650")
    enter(ana, "Level", "9")
    press(ana, "History")
    press(ana, "Undo Level 1 → 9")
    expect(ana.locator(".history s").first).to_have_text("Level 1 → 9")
    press(ana, "Close")

    go(gm, "Journal")
    box(gm, "Title").fill("The Ferryman")
    press(gm, "New shared page")
    with saved(gm):
        gm.get_by_role("textbox", name="The page").fill("Charges 2d6 gp.\nLives by [[The River]].")
    gm.locator("#write-gm_body summary").click()
    with saved(gm):
        gm.get_by_role("textbox", name="The GM’s part").fill("He eats the teeth.")
    gm.get_by_label("Add a picture").set_input_files(
        {"name": "f.jpg", "mimeType": "image/jpeg", "buffer": picture().read()}
    )
    expect(gm.locator(".handouts img")).to_be_visible()
    press(gm, "Show to the table")
    expect(newest(ana).locator("img")).to_have_js_property("naturalWidth", 4)
    go(ana, "The Ferryman")
    assert "teeth" not in ana.content()
    dice.load(3, 4)
    press(ana, "2d6")
    expect(newest(gm)).to_contain_text("7")

    ana.locator("#write-body summary").click()
    ana.get_by_role("textbox", name="The page").focus()
    with saved(gm):
        gm.get_by_role("textbox", name="The page").fill("Charges a tooth.\nLives by [[The River]].")
    ana.get_by_role("textbox", name="The page").fill(
        "Charges 2d6 gp.\nLives by [[The River]].\nRows backwards."
    )
    expect(gm.locator("#read-body")).to_have_text("Charges a tooth. Lives by The River. Rows backwards.")
    go(ana, "The River")
    press(ana, "New shared page")
    expect(ana.locator(".backlinks")).to_contain_text("The Ferryman")

    go(gm, "Session 1")
    with saved(gm):
        enter(gm, "Title", "Teeth")
    press(gm, "End the session")
    expect(gm.locator(".recap")).to_contain_text("Black sword, 101 gp")
    expect(gm.locator(".old-entries")).to_contain_text("pick the lock")
    gm.context.grant_permissions(["clipboard-read"])
    press(gm, "Copy as Markdown")
    expect(notice(gm)).to_contain_text("Copied.")
    assert gm.evaluate("navigator.clipboard.readText()").startswith("# Session 1: Teeth")

    press(kit, "More")
    go(kit, "Search")
    box(kit, "Search").fill("sword")
    expect(kit.locator("#found")).to_contain_text("Black sword (Bram)")
    expect(kit.locator("#found")).to_contain_text("takes Black sword")
    expect(button(kit, "Looking further…")).to_have_count(0)
    assert [page.errors for page in pages] == [[], [], []]
