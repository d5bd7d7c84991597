"""From creation, through a fight and a rest, to the last torch, with the dice loaded."""

import re

from playwright.sync_api import expect

from tests.browser.pages import box, button, enter, newest, press, scrolls_sideways
from tests.cast import Table


def test_house_rules_night(sit, dice):
    table = Table(system_key="house-rules")
    table.campaign.characters.all().delete()
    gm, ana, kit = pages = sit(table.gm), sit(table.ana, "build", phone=True), sit(table.kit, "build")

    dice.load(2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 2, 4)
    press(ana, "Roll the dice")
    expect(ana.locator(".rolled")).to_contain_text("14 CHA")
    box(ana, "Spell, if your class has one").select_option("Sleep (Wizard)")
    box(ana, "For…").fill("Answers")
    box(ana, "Name").fill("Isolde")
    press(ana, "Join the party")
    expect(box(ana, "CHA")).to_have_value("14")
    for label, typed in {"STR": "10", "DEX": "9", "CHA": "8", "HP": "3", "Name": "Hob"}.items():
        box(kit, label).fill(typed)
    box(kit, "Class").select_option("Fighter")
    press(kit, "Join the party")
    expect(kit.locator("#sheet")).to_contain_text("Second action")

    box(gm, "Foes or hirelings, in one line").fill("Ogre, HP 6, STR 15, d12")
    press(gm, "Add in view")
    press(gm, "Start round 1")
    box(kit, "Bonus or penalty for Hob").select_option("Bonus")
    dice.load(2, 7)
    press(kit, "Attack: Sword d8")
    expect(newest(gm)).to_contain_text("Second action")
    dice.load(9)
    press(ana, "A spell d10")
    expect(gm.locator(".track li")).to_have_count(3)
    dice.load(4)
    press(gm, "Roll for the foes")
    press(gm, "Count on to 2")
    expect(kit.locator("#prompts")).to_contain_text("your turn, Hob")
    kit.get_by_role("radio", name="Ogre").check()
    dice.load(5)
    press(kit, "Attack d8 with Sword")
    press(gm, "Apply 5 damage")
    expect(gm.locator(".foes")).to_contain_text("1/6")

    press(gm, "Count on to 4")
    expect(kit.locator("#prompts")).to_be_hidden()
    press(gm, "Attack with Ogre")
    dice.load(11, 2, 3, 2)
    press(gm.get_by_role("dialog"), "Hob")
    press(newest(gm), "Parried")
    expect(newest(ana)).to_contain_text("11 − 2 parry − 2 armour = 7 · HP 3 → 0 · STR 10 → 6")
    expect(kit.locator(".condition")).to_contain_text("Downed: untended, 60 minutes left")

    press(gm, "Count to 9")
    expect(ana.locator("#prompts")).to_contain_text("your turn, Isolde")
    assert not scrolls_sideways(ana)
    press(ana, "Spells")
    press(ana, "Cast Sleep for 4 HP")
    expect(button(ana, "Cast Sleep for 0 HP")).to_be_disabled()
    box(ana, "Strengthen Sleep").select_option("duration")
    press(ana, "Cast Sleep for 1 CHA")
    expect(newest(gm)).to_contain_text("CHA 14 → 13 · STR 8 → 7 · Double duration")
    press(gm, "End the encounter")

    press(gm, "+10 min")
    expect(gm.locator("#party")).to_contain_text("50 minutes left")
    press(ana, "Tend Hob")
    expect(gm.locator("#party")).to_contain_text("Downed tended")
    press(gm, "Rest")
    press(gm, "A short rest")
    expect(kit.locator(".condition")).to_have_count(0)
    expect(box(kit, "HP")).to_have_value("3")

    enter(kit, "New item", "Torch (d4)")
    enter(kit, "New item", "Loot (5 slots)")
    expect(kit.locator("#sheet")).to_contain_text("10/10 slots")
    expect(kit.locator(".condition")).to_have_count(0)
    enter(kit, "New item", "One more candlestick")
    expect(kit.locator(".condition")).to_contain_text("Encumbered: 11 slots of 10")
    expect(gm.locator("#party")).to_contain_text("0/3")

    dice.load(2)
    press(kit, "Use d4 of Torch")
    expect(newest(ana)).to_contain_text("That was the last")
    expect(button(kit, re.compile("^Use d"))).to_have_count(0)
    assert [page.errors for page in pages] == [[], [], []]
