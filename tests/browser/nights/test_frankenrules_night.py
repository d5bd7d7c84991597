"""An ambush, a fight and a flight, with the dice loaded."""

import re

from playwright.sync_api import expect

from tests.browser.pages import box, button, enter, newest, press, scrolls_sideways, wait_until_live
from tests.factories import CharacterFactory, ItemFactory


def test_frankenrules_night(table, sit, dice):
    pack = ItemFactory(character=table.odile, name="Backpack", kind="pack", zone="pack")
    ItemFactory(character=table.odile, name="Holy water", zone="stored", inside=pack)
    ItemFactory(character=table.odile, name="Sickle", damage="d6")
    ItemFactory(character=table.bram, name="Plate armour", kind="plate", zone="worn")
    CharacterFactory(player=table.gm.member, name="Quill")
    gm, ana, kit = pages = sit(table.gm), sit(table.ana, phone=True), sit(table.kit)
    dialog = gm.get_by_role("dialog")

    def next_round(party, foes, verdict, label="Next round"):
        dice.load(party, foes)
        press(gm, label)
        for page in pages:
            expect(page.locator("#fight, #encounter")).to_contain_text(verdict)

    # The ambush: nobody notices, and nobody is told so.
    enter(gm, "Foes or hirelings, in one line", "2 Card guard, HP 5, AC 14, d6, Alertness d8, hidden")
    press(gm, "Call for a roll")
    box(dialog, "Roll").select_option("Alertness")
    dialog.get_by_label("Blind").check()
    press(dialog, "Ask them to roll")
    expect(ana).to_have_title(re.compile("^● "))
    dice.load(2, 1, 3)
    press(ana, "Alertness d6 · 33%")
    expect(ana).to_have_title(re.compile("^Odile"))
    press(gm, "Roll for the rest")
    expect(newest(kit)).to_contain_text(re.compile(r"Quill\s*\?"))
    expect(newest(gm)).to_contain_text("Failure")
    assert "Card guard" not in ana.content()
    press(gm, "Reveal all 2")

    next_round(3, 3, "Odd tie: foes first", "Start round 1")
    press(ana, "Gear")
    dice.load(1)
    press(ana, "Fetch Holy water")
    expect(gm.locator("#party")).to_contain_text("Holy water: 2 rounds")

    next_round(4, 4, "Even tie: party first")
    expect(ana.locator("#sheet")).to_contain_text("1 round")
    ana.get_by_label("Card guard 2").check()
    ana.get_by_label("Sneak attack", exact=True).check()
    dice.load(9, 4, 2, 3)
    press(ana, "Attack d6 with Sickle")
    button(gm, "Apply 5 damage").dblclick()
    expect(newest(kit)).to_contain_text("Card guard 2 is hit for 5")
    expect(ana.locator("#fight s")).to_contain_text("Card guard 2")
    expect(ana.get_by_label("Sneak attack", exact=True)).not_to_be_checked()

    gm.reload()
    wait_until_live(gm)
    next_round(1, 8, "Round 3 Foes first")
    expect(ana.get_by_role("list", name="Ready")).to_contain_text("Holy water")
    press(gm, "Attack with Card guard 1")
    dialog.get_by_label("Sneak attack").check()
    dice.load(10, 1, 6, 4)
    press(dialog, "Odile")
    press(gm, "Apply 10 damage")
    dice.load(1)
    press(ana, "Roll the zero-HP table")
    press(ana, "Keep as a wound")
    press(ana, "Rolls")
    expect(box(ana, "Wound")).to_have_value(re.compile("A scar"))

    press(gm, "Running away")
    expect(dialog).to_contain_text("That is below d6")
    expect(dialog).to_contain_text("11%")
    press(dialog, "Ask them to roll")
    expect(button(ana, "Physique d6 · 33%")).to_be_visible()
    assert not scrolls_sideways(ana)
    dice.load(5, 6)
    press(ana, "Stealth d6 · 33%")
    press(gm, "Roll for Quill")
    for page in pages:
        expect(newest(page)).to_contain_text("The party escapes, leaving Bram behind")
    press(gm, "End the encounter")
    expect(kit.locator("#fight")).to_be_hidden()
    assert [page.errors for page in pages] == [[], [], []]


def test_the_gm_uploads_a_table_rolls_it_and_changes_a_rule_under_an_open_sheet(table, sit, dice):
    gm, ana = sit(table.gm, "new-table"), sit(table.ana)
    gm.get_by_label("Rows").fill("1-2 Rain\n4 Fog")
    expect(box(gm, "Preview").locator(".error")).to_contain_text("3")
    file = {"name": "w.csv", "mimeType": "text/csv", "buffer": b"d4;Result\r\n1-3;Rain\r\n4;Fog\r\n"}
    gm.get_by_label("Upload a file").set_input_files(file)
    expect(box(gm, "Preview").locator("tbody tr")).to_have_count(2)
    gm.get_by_label("Name").fill("Weather")
    press(gm, "Save table")
    dice.load(4)
    press(gm.get_by_role("form", name="Weather"), "Roll")
    expect(newest(ana)).to_contain_text("Fog")

    gm.get_by_role("link", name="House rules").click()
    enter(gm, "An ordinary task needs", "4")
    expect(button(ana, "Lore 4+ 50%")).to_be_visible()
    press(gm, "Reset An ordinary task needs")
    expect(box(gm, "An ordinary task needs")).to_have_value("5")
