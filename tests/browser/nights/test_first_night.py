"""From an empty server to a twisted spell, as a GM and two players would get there."""

import re

from playwright.sync_api import expect

from bench.server import Server
from tests.browser.pages import (
    box,
    button,
    enter,
    newest,
    press,
    saved,
    say,
    scrolls_sideways,
    wait_until_live,
)
from tests.factories import PASSWORD

TWIST = "Every door within earshot opens."


def take_a_seat(page, invite, name):
    """Three steps from the invite to a shared roll: a name, a button, a roll."""
    page.goto(invite)
    box(page, "Your name").fill(name)
    press(page, "Roll me a character")
    wait_until_live(page)
    press(page, re.compile(r"Stealth 5\+"))
    return box(page, "Name").input_value()


def test_first_night(tmp_path, new_page):
    gm, ana, kit = pages = new_page(), new_page(), new_page(phone=True)
    with Server(tmp_path) as server:
        policy = gm.goto(server.url).headers["content-security-policy"]
        assert policy.startswith("default-src 'self'")
        assert "unsafe" not in policy
        gm.get_by_role("link", name="Run a campaign").click()
        box(gm, "Your name").fill("Morgan")
        enter(gm, "Password", PASSWORD)
        enter(gm, "Campaign name", "The Red Marches")
        invite = box(gm, "Invite link").input_value()
        gm.get_by_role("link", name="Go to the dashboard").click()
        wait_until_live(gm)

        witch = take_a_seat(ana, invite, "Ana")
        expect(newest(gm)).to_contain_text(f"{witch} · Stealth")
        thief = take_a_seat(kit, invite, "Kit")
        for page in pages:
            expect(newest(page)).to_contain_text(f"{thief} · Stealth")
            expect(page.locator("#online")).to_have_text("Morgan, Ana, Kit")
        expect(kit.locator("#newest")).to_be_in_viewport()
        expect(gm.locator(".party .online:visible")).to_have_count(2)
        loads = []
        for page in pages:
            page.on("load", lambda page: loads.append(page))

        enter(ana, "Name", "Odile")
        enter(ana, "Maximum HP", "12")
        enter(ana, "HP", "12")
        expect(gm.locator("#party")).to_contain_text("12/12")
        enter(gm, "Damage or healing for Odile", "5")
        expect(box(ana, "HP")).to_have_value("7")

        press(kit, "Gear")
        enter(kit, "New item", "Cleaver (d8)")
        press(kit, "Attack d8 with Cleaver")
        expect(newest(ana)).to_contain_text("attacks with Cleaver")
        press(kit, "Log")
        say(kit, "2d6+1 for luck")
        expect(newest(gm)).to_contain_text("Kit · for luck")

        press(ana, "+ New spell")
        card = ana.get_by_role("dialog")
        box(card, "Name").fill("Open the Iron Door")
        expect(card).to_contain_text("500 gp for 3 words")
        box(card, "What you want it to do").fill("The lock springs open.")
        press(card, "Hand it to the GM")
        expect(card).to_be_hidden()

        box(gm, "Your side").fill(TWIST)
        press(gm, "Seal the card")
        expect(gm.locator('p[data-gm-side="hidden"]')).to_have_text(TWIST)
        # No die reaches 5 from here, so the server's own dice can be left alone.
        press(gm, "Reword or modify")
        with saved(gm):
            enter(gm, "Modifier to the first cast", "-30")
        press(gm, "Done")
        expect(ana.locator("#sheet")).to_contain_text("decides, once · 0%")
        assert TWIST not in ana.content() + kit.content()

        button(ana, "Cast Open the Iron Door").dblclick()
        for page in pages:
            expect(newest(page)).to_contain_text("The card turns")
            expect(newest(page)).to_contain_text(TWIST)
        expect(ana.locator("#sheet .card")).to_contain_text("Cast once")
        expect(gm.locator('#desk [data-gm-side="shown"]')).to_have_text(TWIST)

        assert not scrolls_sideways(kit)
        assert not loads
        assert [page.errors for page in pages] == [[], [], []]
