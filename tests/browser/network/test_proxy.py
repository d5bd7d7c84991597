"""A short night through nginx and TLS, with no option but --public-url."""

import re
import socket

import pytest
from playwright.sync_api import expect

from bench.server import Server
from tests.browser.nginx import NAME, nginx
from tests.browser.pages import box, enter, entries, newest, press, say
from tests.factories import PASSWORD


@pytest.mark.parametrize(("websockets", "state"), [(True, "Live"), (False, "Slow connection")])
def test_a_night_is_played_through_a_proxy_with_or_without_websockets(tmp_path, new_page, websockets, state):
    gm, ana = pages = new_page(ignore_https_errors=True), new_page(ignore_https_errors=True)
    listener = socket.create_server(("127.0.0.1", 0))
    public = f"https://{NAME}:{listener.getsockname()[1]}"
    with (
        listener,
        Server(tmp_path / "data", "--public-url", public) as server,
        nginx(tmp_path / "nginx", listener, server.url, websockets=websockets),
    ):
        gm.goto(server.printed("To sign up"))
        gm.get_by_role("link", name="Run a campaign").click()
        box(gm, "Your name").fill("Morgan")
        enter(gm, "Password", PASSWORD)
        enter(gm, "Campaign name", "The Red Marches")
        invite = box(gm, "Invite link").input_value()
        assert invite.startswith(f"{public}/join/")
        gm.get_by_role("link", name="Go to the dashboard").click()

        ana.goto(invite)
        box(ana, "Your name").fill("Ana")
        press(ana, "Roll me a character")
        for page in pages:
            expect(page.locator("#connection")).to_have_text(state)
        press(ana, re.compile(r"Stealth 5\+"))
        expect(newest(gm)).to_contain_text("Stealth")

        enter(ana, "Name", "Odile")
        enter(ana, "Maximum HP", "12")
        enter(ana, "HP", "12")
        expect(gm.locator("#party")).to_contain_text("12/12")
        enter(gm, "Damage or healing for Odile", "5")
        expect(box(ana, "HP")).to_have_value("7")
        say(gm, "2d6 for the weather")

        for page in pages:
            expect(entries(page).filter(has_text="for the weather")).to_have_count(1)
            expect(page.locator("#connection")).to_have_text(state)
            assert page.url.startswith(public)
            assert {cookie["secure"] for cookie in page.context.cookies()} == {True}
            assert not [error for error in page.errors if websockets or "WebSocket" not in error]
