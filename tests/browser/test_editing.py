"""Nothing typed is lost."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import (
    box,
    button,
    enter,
    newest,
    notice,
    press,
    saved,
    say,
    wait_until_live,
    waiting,
)
from tests.cast import fresh
from tests.factories import ItemFactory, MemberFactory, SpellFactory


def gm_changes(table, field, value, base):
    table.gm.do("sheet-field", table.odile, field=field, value=value, base=base)


def test_typing_focus_and_open_things_survive_a_live_update(table, sit):
    page = sit(table.ana)
    box(page, "New item").fill("Half a swo")
    page.get_by_text("Another Pluck target").click()
    box(page, "Description").press_sequentially("Hedge wi")
    gm_changes(table, "gold", "7", "600")
    expect(box(page, "Gold")).to_have_value("7")
    with saved(page):
        page.keyboard.type("tch\n")
    expect(box(page, "New item")).to_have_value("Half a swo")
    expect(box(page, "New skill")).to_be_visible()
    assert (fresh(table.odile).description, fresh(table.odile).gold) == ("Hedge witch", 7)


def test_a_field_that_was_saved_follows_later_changes(table, sit):
    page = sit(table.ana)
    with saved(page):
        box(page, "Lore die").select_option("d8")
    enter(page, "Gold", "+50")
    expect(box(page, "Gold")).to_have_value("650")
    gm_changes(table, "skill:Lore", "d12", "d8")
    gm_changes(table, "gold", "1200", "650")
    expect(box(page, "Lore die")).to_have_value("d12")
    expect(box(page, "Gold")).to_have_value("1,200")


@pytest.mark.parametrize(("choice", "kept"), [("Keep mine", "Blessed"), ("Use theirs", "Cursed")])
def test_two_people_on_one_line_are_shown_both_texts(table, sit, choice, kept):
    page = sit(table.ana)
    box(page, "Description").focus()
    gm_changes(table, "description", "Cursed", "")
    gm_changes(table, "level", "2", "1")
    expect(box(page, "Level")).to_have_value("2")
    page.keyboard.type("Blessed\n")
    expect(notice(page).locator("blockquote")).to_have_text(["Cursed", "Blessed"])
    press(page, choice)
    say(page, "Settled")
    expect(newest(page)).to_contain_text("Settled")
    assert fresh(table.odile).description == kept
    expect(box(page, "Description")).to_have_value(kept)


def test_two_people_in_one_long_text_lose_neither(table, sit):
    page = sit(table.ana)
    box(page, "Notes").focus()
    gm_changes(table, "notes", "Cursed.", "")
    gm_changes(table, "level", "2", "1")
    expect(box(page, "Level")).to_have_value("2")
    page.keyboard.type("Blessed.")
    box(page, "Notes").blur()
    expect(box(page, "Notes")).to_have_value("Cursed.\nBlessed.")


def test_a_refused_value_stays_in_its_field_with_the_reason(table, sit):
    page = sit(table.ana)
    enter(page, "Level", "three")
    expect(notice(page)).to_contain_text("Level isn’t saved. Enter a whole number")
    gm_changes(table, "gold", "7", "600")
    expect(box(page, "Gold")).to_have_value("7")
    expect(box(page, "Level")).to_have_value("three")
    enter(page, "Level", "3")
    expect(notice(page)).to_be_empty()
    assert fresh(table.odile).level == 3


def test_a_save_that_fails_says_so_and_outlives_its_page(table, sit):
    page = sit(table.ana)
    page.route("**/field/", lambda route: route.abort())
    box(page, "Notes").fill("A long night’s work")
    expect(waiting(page)).to_have_text("1 change waiting")
    expect(box(page, "Notes")).to_have_value("A long night’s work")
    page.goto("about:blank")
    page.unroute("**/field/")
    with saved(page):
        page.goto(table.ana.url("party"))
    assert fresh(table.odile).notes == "A long night’s work"


def test_a_rewording_overtaken_by_the_seal_is_handed_back(table, sit):
    spell = SpellFactory(character=table.odile, state="waiting")
    page = sit(table.ana)
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    box(page, "What you want it to do").fill("My better idea")
    table.gm.do("seal", spell, intent=spell.intent)
    expect(notice(page)).to_contain_text("My better idea")
    press(page, "Try again")
    expect(notice(page)).to_contain_text("wording is final")
    expect(notice(page)).to_contain_text("My better idea")


def test_a_slip_stays_in_the_dice_box_and_the_up_arrow_recalls_the_last_line(table, sit):
    page = sit(table.ana)
    line = box(page, "Say something, or roll dice")
    say(page, "2d6+")
    expect(notice(page)).not_to_be_empty()
    expect(line).to_have_value("2d6+")
    say(page, "2d6+1")
    expect(newest(page)).to_contain_text("2d6 + 1")
    line.press("ArrowUp")
    expect(line).to_have_value("2d6+1")


def test_a_half_typed_whisper_is_still_a_whisper_on_the_next_page(table, sit):
    page = sit(table.ana)
    page.locator("#to").select_option("gm")
    box(page, "Say something, or roll dice").fill("I pocket the gem")
    page.get_by_role("link", name="Party").click()
    wait_until_live(page)
    press(page, "Send")
    expect(newest(page)).to_contain_text("I pocket the gem")
    assert "gem" not in table.kit.feed()[-1]


def test_a_whisper_to_someone_who_left_goes_to_nobody(table, sit):
    page = sit(table.gm)
    page.locator("#to").select_option(label="Kit and the GM")
    MemberFactory(campaign=table.campaign, name="Jo")
    table.gm.do("remove-member", table.kit.member)
    expect(page.locator("#to")).to_contain_text("Jo and the GM")
    say(page, "You are the traitor")
    expect(notice(page)).to_contain_text("has left the table")
    assert "traitor" not in table.ana.feed()[-1]


def test_a_new_spell_survives_its_dialog_being_closed(table, sit):
    page = sit(table.ana)
    card = page.get_by_role("dialog")
    press(page, "+ New spell")
    press(card, "Open")
    press(card, "Door")
    page.keyboard.press("Escape")
    expect(card).to_be_hidden()
    press(page, "+ New spell")
    expect(box(card, "Name")).to_have_value("Open Door")
    expect(card).to_contain_text("250 gp for 2 words")


def test_an_open_item_survives_a_live_update_and_saves_on_closing(table, sit):
    rope = ItemFactory(character=table.odile, name="Rope")
    page = sit(table.ana)
    press(page, "Rope")
    box(page, "Stack of").fill("3")
    gm_changes(table, "gold", "7", "600")
    expect(box(page, "Gold")).to_have_value("7")
    press(page, "Done")
    expect(button(page, "Rope ×3")).to_be_visible()
    assert fresh(rope).quantity == 3


def test_quick_taps_all_count_but_a_double_click_rolls_once(table, sit):
    page = sit(table.ana)
    button(page, "Lose 1 HP").click(click_count=5)
    button(page, re.compile(r"Lore 5\+")).dblclick(delay=100)
    say(page, "Done")
    expect(newest(page)).to_contain_text("Done")
    assert (fresh(table.odile).hp, table.campaign.entries.filter(kind="check").count()) == (3, 1)


def test_a_double_tap_rolls_once(table, sit):
    page = sit(table.ana, phone=True)
    place = button(page, re.compile(r"Lore 5\+")).bounding_box()
    for _ in range(2):
        page.touchscreen.tap(place["x"] + 10, place["y"] + 10)
    press(page, "Lose 1 HP")
    expect(box(page, "HP")).to_have_value("7")
    assert table.campaign.entries.filter(kind="check").count() == 1


def test_what_is_typed_while_a_save_is_stuck_outlives_the_page(table, sit):
    page = sit(table.ana)
    page.route("**/field/", lambda route: None)
    for text in ("Part one", "Part one and two"):
        box(page, "Notes").fill(text)
        box(page, "Notes").blur()
    other = page.context.new_page()
    page.close()
    other.goto(table.ana.url("sheet", table.odile))
    expect(box(other, "Notes")).to_have_value("Part one and two")


def test_a_card_is_not_sealed_over_a_text_that_did_not_save(table, sit):
    spell = SpellFactory(character=table.odile, state="waiting")
    page = sit(table.gm)
    box(page, "Your side").fill("Too long. " * 201)
    press(page, "Seal the card")
    expect(notice(page)).to_contain_text("nothing was done")
    assert fresh(spell).is_waiting


def test_one_choice_of_audience_holds_for_the_sheet_and_the_feed_and_a_recalled_whisper(table, sit):
    page = sit(table.ana)
    page.locator("#roll-to").select_option("gm")
    page.reload()
    expect(page.locator("#roll-to")).to_have_value("gm")
    press(page, re.compile(r"Lore 5\+"))
    say(page, "Psst")
    expect(newest(page)).to_contain_text("Psst")
    assert len(table.kit.feed()) == 1
    page.locator("#to").select_option("everyone")
    box(page, "Say something, or roll dice").press("ArrowUp")
    expect(page.locator("#roll-to")).to_have_value("gm")


def test_a_change_typed_in_a_dialog_shows_the_total(table, sit):
    arrows = ItemFactory(character=table.odile, name="Arrows", quantity=20)
    page = sit(table.ana)
    press(page, "Arrows ×20")
    enter(page, "Stack of", "+3")
    expect(box(page, "Stack of")).to_have_value("23")
    enter(page, "Stack of", "5")
    press(page, "Done")
    expect(button(page, "Arrows ×5")).to_be_visible()
    assert fresh(arrows).quantity == 5


def test_an_open_sheet_hears_of_a_newcomer(table, sit):
    page = sit(table.ana)
    table.kit.do("import-sheet", text="Name: Tam\nHP 3")
    expect(page.locator("#purse-to")).to_contain_text("Tam")


def test_a_refused_change_is_offered_again_on_the_next_page_but_not_sent(table, sit):
    page = sit(table.ana)
    enter(page, "Gold", "-700")
    expect(notice(page)).to_contain_text("only 600")
    table.gm.do("adjust", table.odile, counter="gold", amount=400, sign=1)
    page.goto(table.ana.url("party"))
    expect(notice(page)).to_contain_text("-700")
    assert fresh(table.odile).gold == 1000
    with saved(page):
        press(page, "Try again")
    assert fresh(table.odile).gold == 300


def test_a_foes_dialog_shows_what_is_stored(table, sit):
    table.gm.do("add-creatures", line="Guard, HP 5")
    page = sit(table.gm)
    press(page, "Guard")
    dialog = page.get_by_role("dialog")
    with saved(page):
        enter(dialog, "Attack", "+3")
    table.gm.do("creature-field", table.campaign.creatures.get().uid, field="hp", value="-2", base="5")
    expect(box(dialog, "HP")).to_have_value("3")
    expect(box(dialog, "Attack")).to_have_value("+3")
    assert table.campaign.creatures.get().stats["attack"] == 3


def test_loot_drafted_for_someone_who_has_died_goes_to_nobody_else(table, sit):
    page = sit(table.gm)
    press(page, "Give loot")
    dialog = page.get_by_role("dialog")
    box(dialog, "Gold").fill("50")
    dialog.get_by_role("combobox").select_option("Bram")
    page.keyboard.press("Escape")
    table.gm.do("put-away", table.bram, dead="")
    press(page, "Give loot")
    with page.expect_response("**/loot/find/") as reply:
        press(dialog, "Give it")
    assert reply.value.status == 422
    expect(box(dialog, "Gold")).to_have_value("50")
