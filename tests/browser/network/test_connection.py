"""Networks that drop, stall and lie."""

import re

from playwright.sync_api import expect

from bench.party import seat_party
from bench.server import Server
from tests.browser.pages import box, entries, newest, notice, press, say, wait_until_live, waiting

# The promise to players. The page's own timers are shorter, which leaves room for a slow machine.
CATCHES_UP_MS = 5000
BLOCK_SOCKETS = (
    "WebSocket = class extends WebSocket { constructor(url) { super(url.replace('socket', 'no')) } }"
)
MISSED = [f"Missed {number}" for number in range(5)]


def has_missed_nothing(page):
    expect(entries(page).filter(has_text="Missed").locator(".said")).to_have_text(
        MISSED, timeout=CATCHES_UP_MS
    )


def test_a_player_who_was_offline_gets_each_entry_once_and_their_save_goes_through(table, sit):
    page = sit(table.ana)
    page.context.set_offline(True)
    expect(page.locator("#connection")).to_have_text("Reconnecting")
    box(page, "Notes").fill("Written in a tunnel")
    for line in MISSED:
        table.kit.say(line)
    table.gm.do("adjust", table.odile, counter="gold", amount=1, sign=1)
    expect(waiting(page)).to_have_text("1 change waiting")
    page.context.set_offline(False)
    has_missed_nothing(page)
    expect(box(page, "Gold")).to_have_value("601")
    expect(waiting(page)).to_be_empty()
    assert "Written in a tunnel" in table.kit.get("sheet", table.odile).text


def test_a_page_catches_up_after_the_server_is_killed_and_started_again(tmp_path, new_page):
    with Server(tmp_path) as server:
        party = seat_party(server.url)
        page = new_page()
        page.goto(party.invite)
        box(page, "Your name").fill("Ana")
        press(page, "Roll me a character")
        wait_until_live(page)
        server.kill()
        expect(page.locator("#connection")).to_have_text("Reconnecting")
        server.start()
        party.gm.connection.close()
        for line in MISSED:
            party.gm.post(f"{party.table}feed/say/", line=line, to="everyone")
        has_missed_nothing(page)
        wait_until_live(page)


def test_a_socket_that_goes_silent_is_replaced(table, sit):
    sockets = []

    def relay(route):
        server = route.connect_to_server()
        server.on_message(lambda message: route not in silenced and route.send(message))
        sockets.append(route)

    silenced = []
    page = sit(table.ana, prepare=lambda page: page.route_web_socket(re.compile("socket"), relay))
    wait_until_live(page)
    silenced += sockets
    table.kit.say("Anyone there?")
    expect(newest(page)).to_contain_text("Anyone there?")
    wait_until_live(page)
    assert len(sockets) > len(silenced)


def test_play_goes_on_by_polling_where_sockets_are_blocked(table, sit):
    page = sit(table.ana, prepare=lambda page: page.add_init_script(BLOCK_SOCKETS))
    expect(page.locator("#connection")).to_have_text("Slow connection")
    for line in MISSED:
        table.kit.say(line)
    has_missed_nothing(page)
    press(page, "Lose 1 HP")
    expect(box(page, "HP")).to_have_value("7")


def test_a_roll_whose_reply_is_lost_is_sent_again_and_rolls_once(table, sit):
    page = sit(table.ana)
    page.route("**/roll/", lambda route: (route.fetch(), route.abort()), times=1)
    with page.expect_response(lambda response: response.url.endswith("/roll/")):
        press(page, re.compile(r"Lore 5\+"))
    assert table.campaign.entries.filter(kind="check").count() == 1


def test_a_proxys_error_page_replaces_nothing(table, sit):
    page = sit(table.ana)
    page.route("**/*", lambda route: route.fulfill(status=502, body="<h1>Bad gateway</h1>"))
    table.gm.do("adjust", table.odile, counter="gold", amount=1, sign=1)
    say(page, "Hello?")
    expect(waiting(page)).to_have_text("1 change waiting")
    expect(box(page, "Name")).to_have_value("Odile")
    page.unroute("**/*")
    expect(newest(page)).to_contain_text("Hello?")


def test_a_removed_player_is_told_so(table, sit):
    page = sit(table.kit)
    table.gm.do("remove-member", table.kit.member)
    expect(notice(page)).to_contain_text("no longer has a seat")


def test_a_lost_seat_comes_back_with_one_tap(site, table, sit, new_page):
    gm, phone = sit(table.gm), new_page(phone=True)
    phone.goto(f"{site}/join/{table.campaign.invite_token}/")
    phone.get_by_role("link", name="I already play here").click()
    press(phone, "Ana")
    press(gm, "Give them the seat")
    expect(box(phone, "Name")).to_have_value("Odile")
