"""The feed, the sheet's controls and the GM's screen."""

import json
import re
from urllib.parse import urljoin

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from campaign.models import Entry
from frankensheet import demos
from tests.browser.pages import (
    box,
    button,
    enter,
    entries,
    newest,
    notice,
    press,
    scrolls_sideways,
    wait_until_live,
)
from tests.cast import Seat, Table, fresh
from tests.factories import ItemFactory, SpellFactory, UserFactory


def zone(page, name):
    return page.get_by_role("list", name=name).locator(".item-name")


def drag(page, item, to):
    start, end = button(page, item).bounding_box(), page.get_by_role("list", name=to).bounding_box()
    page.mouse.move(start["x"] + 20, start["y"] + 15)
    page.mouse.down()
    page.mouse.move(end["x"] + 40, end["y"] + 10, steps=8)
    expect(zone(page, to).filter(has_text=item)).to_be_visible()
    page.mouse.up()


def test_older_entries_load_on_scrolling_and_a_new_one_does_not_move_the_reader(table, sit):
    for number in range(70):
        table.kit.say(f"Line {number}.")
    page = sit(table.ana)
    for line in ("Line 40.", "Line 10.", "Line 0."):
        reading = entries(page).filter(has_text=line)
        reading.evaluate("(entry) => entry.scrollIntoView({ block: 'center' })")
    expect(entries(page)).to_have_count(71)
    place = reading.bounding_box()["y"]
    table.kit.say("Something new")
    expect(entries(page)).to_have_count(72)
    assert reading.bounding_box()["y"] == pytest.approx(place, abs=1)
    press(page, "New below ↓")
    expect(newest(page)).to_be_in_viewport()


def test_times_are_in_the_viewers_zone(table, sit):
    Entry.objects.update(created_at="2020-06-01T12:00Z")
    page = sit(table.ana, timezone_id="Asia/Kolkata", locale="en-GB")
    expect(newest(page).locator("time")).to_have_text("1 Jun 2020, 17:30")


def test_a_step_changes_the_odds_and_lasts_for_one_roll(table, sit, dice):
    page = sit(table.ana, phone=True)
    press(page, "Die step up")
    dice.load(8)
    press(page, "Lore 7+ 25%")
    expect(page.locator("#newest")).to_contain_text("d8 (up from d6), needed 7+")
    expect(button(page, "Lore 7+ can’t")).to_be_disabled()


def test_a_secret_roll_from_the_tray_is_revealed_in_place_of_itself(table, sit):
    gm, ana = sit(table.gm), sit(table.ana)
    gm.locator("#to").select_option("gm")
    press(gm, "Roll a d20")
    press(gm, "Reveal")
    for page in (gm, ana):
        expect(newest(page)).to_contain_text("Revealed")
        expect(entries(page)).to_have_count(2)


def test_gear_moves_by_drag_menu_and_keyboard_and_a_refused_drag_springs_back(table, sit):
    rope, _ = (ItemFactory(character=table.odile, name=name) for name in ("Rope", "Chalk"))
    page = sit(table.ana)
    button(page, "Chalk").press("Alt+ArrowUp")
    expect(zone(page, "Ready")).to_have_text(["Chalk", "Rope"])
    with page.expect_response("**/move/"):
        drag(page, "Rope", to="Pockets")
    assert fresh(rope).zone == "pockets"
    drag(page, "Chalk", to="Worn")
    expect(notice(page)).to_contain_text("Worn takes only clothing")
    expect(zone(page, "Ready")).to_have_text(["Chalk"])
    press(page, "Chalk")
    press(page.get_by_role("dialog"), "Drop")
    expect(zone(page, "Not carried")).to_have_text(["Chalk"])


def test_hide_secrets_covers_every_page_and_what_arrives_later(table, sit):
    SpellFactory(character=table.odile, twist="SECRET side")
    table.ana.do("sheet-field", table.odile, field="private_notes", value="SECRET note", base="")
    page = sit(table.gm)
    secrets = page.get_by_text("SECRET", exact=False).filter(has_text=re.compile("SECRET"), visible=True)
    expect(secrets).to_have_count(1)
    press(page, "Hide secrets")
    table.ana.say("SECRET whisper", to="gm")
    expect(newest(page)).to_contain_text("whisper")
    expect(secrets).to_have_count(0)
    page.goto(table.gm.url("members"))
    expect(box(page, "Invite link")).to_be_hidden()
    page.goto(f"/t/{table.campaign.pk}-as-{table.ana.member.pk}/")
    expect(secrets).to_have_count(0)
    press(page, "Show secrets")
    expect(secrets).to_have_count(2)


@pytest.mark.parametrize("looks", [{"phone": True}, {"color_scheme": "dark"}], ids=["phone", "dark"])
@pytest.mark.parametrize("system", demos.STORIES)
def test_every_page_fits_and_passes_axe(sit, system, looks):
    played = demos.create(UserFactory(), system)
    gm, character = Seat(played.gm), played.player.characters.get()
    page = sit(gm, reduced_motion="reduce", **looks)
    at_the_table = [gm.url("sheet", character), *map(gm.url, ("dashboard", "party", "members", "build"))]
    at_the_table += [*map(gm.url, ("rules", "amend-rules", "tables")), gm.url("new-table")]
    at_the_table += map(gm.url, ("journal", "sessions", "log", "luck", "graveyard", "settings"))
    at_the_table += [
        gm.url("search") + "?q=the",
        *(gm.url("page", page.uid) for page in played.campaign.pages.all()[:1]),
    ]
    at_the_table += [gm.url("session", session.number) for session in played.campaign.sessions.all()[:1]]
    for url in (*at_the_table, "/", "/account/", "/campaigns/new/", "/sign-in/"):
        page.goto(url)
        if url in at_the_table:
            wait_until_live(page)
        for tab in page.locator(".dock nav button:visible").all() or [None]:
            if tab:
                tab.click()
            assert not scrolls_sideways(page), url
            results = Axe().run(page)
            assert not results.violations_count, f"{url}\n{results.generate_report()}"


def test_banners_leave_a_phone_room_for_the_log(sit):
    played = demos.create(UserFactory(), "house-rules")
    page = sit(Seat(played.player), phone=True)
    expect(page.locator("#prompts .banner")).to_have_count(2)
    press(page, "Log")
    expect(page.locator("#prompts .banner:visible")).to_have_count(1)
    assert page.locator("#log").bounding_box()["height"] > 180


def test_a_roll_an_attack_and_a_search_take_only_the_keyboard(table, sit):
    ItemFactory(character=table.odile, name="Sickle", damage="d6")
    page = sit(table.ana)

    def tab_to(control):
        for _ in range(120):
            if control.evaluate("(control) => control === document.activeElement"):
                break
            page.keyboard.press("Tab")
        expect(control).to_be_focused()

    for control, told in (
        (button(page, "Lore 5+ 33%"), "Lore"),
        (button(page, "Attack d6 with Sickle"), "Sickle"),
    ):
        tab_to(control)
        page.keyboard.press("Enter")
        expect(newest(page)).to_contain_text(told)
        expect(control).to_be_focused()
    page.keyboard.type("rd20 door and/or gate\n")
    expect(newest(page)).to_contain_text("Ana · door and/or gate")
    page.keyboard.press("Tab")
    page.keyboard.press("/")
    expect(box(page, "Search")).to_be_focused()


@pytest.mark.parametrize("phone", [False, True])
def test_a_roll_lands_in_just_one_live_region(table, sit, phone):
    page = sit(table.ana, phone=phone)
    table.kit.say("d20 once")
    expect(page.locator("[role=log], [aria-live]").filter(has_text="once", visible=True)).to_have_count(1)


def test_it_can_be_installed_on_a_home_screen(table, sit):
    page = sit(table.ana, phone=True)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], json.loads(manifest["data"])["display"]) == ([], "standalone")
    icons = [urljoin(manifest["url"], icon["src"]) for icon in json.loads(manifest["data"])["icons"]]
    assert [page.request.get(icon).headers["content-type"] for icon in icons] == ["image/png"] * 2


def test_hiding_secrets_shows_no_sign_of_an_ambush(table, sit):
    page = sit(table.gm)
    press(page, "Hide secrets")
    before = page.locator("#encounter").inner_text()
    table.gm.do("add-creatures", line="Assassin, HP 5, hidden")
    expect(page.locator("#next-round")).to_be_attached()
    assert page.locator("#encounter").inner_text() == before


def test_hiding_secrets_shows_no_sign_of_where_a_search_found_one(table, sit):
    ItemFactory(character=table.odile, name="Ring", gm_note="Cursed")
    page = sit(table.gm, "search")
    enter(page, "Search", "cursed")
    expect(page.locator("#found h2:visible")).to_have_text(["Gear", "Log"])
    expect(page.get_by_text("Nothing in the journal")).to_be_hidden()
    press(page, "Hide secrets")
    expect(page.locator("#found h2:visible")).to_have_text(["Log"])
    expect(page.get_by_text("Nothing in the journal")).to_be_visible()


def test_choosing_a_class_rules_out_the_skills_of_the_others(sit):
    page = sit(Table(system_key="house-rules").ana, "build")
    box(page, "Skill").select_option("Burglar (Thief)")
    box(page, "Class").select_option("Fighter")
    expect(box(page, "Skill")).to_have_value("")
    expect(box(page, "Skill").locator("option:enabled")).to_have_count(5)
