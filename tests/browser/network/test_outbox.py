"""Each change lands once and in order, whatever the network does."""

import random
import re
from dataclasses import dataclass, field

import pytest
from playwright.sync_api import expect

from tests.browser.pages import box, button, enter, entries, newest, notice, press, say, waiting
from tests.cast import fresh

CHAT = "Say something, or roll dice"


class Network:
    """What becomes of a page's changes: they arrive, are "cut" on the way, or their replies are "lost"."""

    def __init__(self, page, state="up"):
        self.state = state
        page.context.route(re.compile("/t/"), self.carry)

    def carry(self, route):
        if route.request.method != "POST" or self.state == "up":
            return route.continue_()
        if self.state == "lost":
            route.fetch()
        return route.abort()


def all_is_sent(page):
    page.wait_for_function("() => !Object.keys(localStorage).some((name) => name.includes('outbox'))")


def spend(page, amount):
    press(page, "Spend or gain gold")
    box(page, "How much gold").fill(str(amount))
    press(page, "Spend")


@dataclass
class Model:
    """What the player means to happen. Each step does it on the page, and notes it."""

    page: object
    gold: int = 600
    hp: int = 8
    notes: list = field(default_factory=list)
    told: list = field(default_factory=list)
    items: list = field(default_factory=list)

    def type_a_step(self, number):
        self.gold -= 10
        enter(self.page, "Gold", "-10")

    def spend(self, number):
        self.gold -= number + 1
        spend(self.page, number + 1)

    def tap_hp(self, number):
        step = -1 if self.hp > 4 else 1
        self.hp += step
        press(self.page, "Lose 1 HP" if step < 0 else "Regain 1 HP")

    def write(self, number):
        line = f"Line {number % 3}"  # the same line twice is meant twice
        box(self.page, "Notes").press("Control+End")
        self.page.keyboard.insert_text(f"\n{line}" if self.notes else line)
        box(self.page, "Notes").blur()
        self.notes.append(line)

    def chat(self, number):
        self.told.append(f"Word {number % 2}")
        say(self.page, self.told[-1])

    def add_item(self, number):
        self.items.append(f"Trinket {chr(65 + number)}")
        enter(self.page, "New item", self.items[-1])


@pytest.mark.parametrize("seed", range(3))
def test_changes_land_once_and_in_order_through_cuts_lost_replies_and_reloads(table, sit, seed):
    chance, page = random.Random(seed), sit(table.ana)
    network, model = Network(page), Model(page)
    steps = [model.type_a_step, model.spend, model.tap_hp, model.write, model.chat, model.add_item] * 4
    chance.shuffle(steps)
    for number, step in enumerate(steps):
        network.state = chance.choice(["up", "cut", "lost", network.state])
        step(number)
        if chance.random() < 0.2:
            page.reload()
            expect(page.locator("#connection")).to_have_text("Live")
    network.state = "up"
    all_is_sent(page)

    odile = fresh(table.odile)
    assert (odile.gold, odile.hp, odile.notes.split("\n")) == (model.gold, model.hp, model.notes)
    assert [item.name for item in odile.items.order_by("pk")] == model.items
    chat = table.campaign.entries.filter(kind="chat").order_by("sequence")
    assert [entry.data["text"] for entry in chat] == model.told
    expect(box(page, "Gold")).to_have_value(str(model.gold))
    expect(notice(page)).to_be_empty()


def test_offline_changes_wait_behind_one_quiet_line_and_are_done_on_return(table, sit):
    page = sit(table.ana, phone=True)
    page.context.set_offline(True)
    press(page, "Lose 1 HP")
    spend(page, 30)
    press(page, "Gear")
    enter(page, "New item", "Rope")
    expect(waiting(page)).to_have_text("3 changes waiting")
    expect(waiting(page)).to_be_in_viewport()
    expect(notice(page)).to_be_empty()
    page.context.set_offline(False)
    expect(button(page, "Rope")).to_be_visible()
    expect(waiting(page)).to_be_empty()
    assert (fresh(table.odile).hp, fresh(table.odile).gold) == (7, 570)


def test_steps_typed_offline_all_count_and_show_their_total(table, sit):
    page = sit(table.ana)
    page.context.set_offline(True)
    for step in ("-10", "-5", "-5"):
        enter(page, "Gold", step)
    expect(box(page, "Gold")).to_have_value("580")
    page.context.set_offline(False)
    all_is_sent(page)
    assert fresh(table.odile).gold == 580


def test_a_roll_that_cannot_be_sent_is_dropped_and_the_next_tap_is_a_new_roll(table, sit):
    page = sit(table.ana, prepare=lambda page: page.clock.install())
    expect(page.locator("#connection")).to_have_text("Live")
    network = Network(page, "lost")
    press(page, "Roll a d20")
    expect(waiting(page)).to_have_text("1 change waiting")
    press(page, re.compile(r"Lore 5\+"))
    say(page, "2d6 for luck")
    page.clock.fast_forward(60_000)
    expect(notice(page)).to_contain_text("A roll was dropped")
    expect(box(page, CHAT)).to_have_value("2d6 for luck")
    all_is_sent(page)
    network.state = "up"
    press(page, "Roll a d20")
    expect(entries(page).filter(has=page.locator(".die"))).to_have_count(2)
    assert table.campaign.entries.filter(kind__in=["dice", "check"]).count() == 2


def test_a_line_saved_without_a_reply_is_not_doubled_by_typing_on(table, sit):
    page = sit(table.ana)
    network = Network(page, "lost")
    box(page, "Notes").fill("Day one\nMet Bob")
    expect(waiting(page)).to_have_text("1 change waiting")
    page.keyboard.type(" again\nSlept")
    box(page, "Notes").blur()
    network.state = "up"
    all_is_sent(page)
    assert fresh(table.odile).notes.split("\n") == ["Day one", "Met Bob again", "Slept"]


def test_a_change_refused_after_its_page_closed_is_offered_with_its_text(table, sit):
    page = sit(table.ana)
    network = Network(page, "cut")
    spend(page, 700)
    enter(page, "New item", "Rope")
    page.goto(table.ana.url("party"))
    network.state = "up"
    expect(notice(page)).to_contain_text("only 600")
    expect(box(page, "What you typed")).to_have_value("700")
    table.gm.do("adjust", table.odile, counter="gold", amount=400, sign=1)
    press(page, "Try again")
    all_is_sent(page)
    assert (fresh(table.odile).gold, table.odile.items.get().name) == (300, "Rope")


def test_a_save_behind_a_refused_one_starts_from_what_is_stored(table, sit):
    page = sit(table.ana)
    network = Network(page, "cut")
    enter(page, "Level", "three")
    enter(page, "Level", "3")
    network.state = "up"
    all_is_sent(page)
    assert fresh(table.odile).level == 3
    expect(notice(page)).to_be_empty()


def test_full_storage_is_reported_and_the_text_stays_to_be_saved(table, sit):
    page = sit(table.ana)
    page.evaluate("""() => {
      for (let size = 2 ** 23; size >= 1; size /= 2)
        try { localStorage.setItem(size, "x".repeat(size)) } catch {}
    }""")
    page.evaluate("addEventListener('error', (event) => event.preventDefault())")
    enter(page, "Description", "Witch")
    expect(notice(page)).to_contain_text("storage for the site is full")
    page.evaluate("localStorage.clear()")
    press(page, "Lose 1 HP")
    all_is_sent(page)
    assert (fresh(table.odile).description, fresh(table.odile).hp) == ("Witch", 7)


def test_two_tabs_send_one_outbox_once(table, sit):
    page = sit(table.ana)
    network = Network(page, "cut")
    other = page.context.new_page()
    other.goto(table.ana.url("sheet", table.odile))
    for tab in (page, other, page):
        press(tab, "Lose 1 HP")
    expect(waiting(other)).to_have_text("3 changes waiting")
    network.state = "up"
    for tab in (page, other):
        expect(waiting(tab)).to_be_empty()
    assert fresh(table.odile).hp == 5


def test_a_change_older_than_the_servers_memory_of_it_is_not_sent_unasked(table, sit):
    page = sit(table.ana, prepare=lambda page: page.clock.install())
    expect(page.locator("#connection")).to_have_text("Live")
    network = Network(page, "cut")
    press(page, "Lose 1 HP")
    expect(waiting(page)).to_have_text("1 change waiting")
    page.clock.fast_forward(7 * 86_400_000)
    expect(notice(page)).to_contain_text("waited for days")
    network.state = "up"
    say(page, "Back again")
    expect(newest(page)).to_contain_text("Back again")
    assert fresh(table.odile).hp == 8


def test_the_next_person_at_a_browser_neither_sends_nor_sees_what_waits(table, site, sit):
    page = sit(table.ana)
    network = Network(page, "cut")
    say(page, "From Ana")
    box(page, CHAT).fill("Half a thought")
    page.goto("about:blank")
    network.state = "up"
    session = table.kit.client.cookies["frankensheet_session"].value
    page.context.add_cookies([{"name": "frankensheet_session", "value": session, "url": site}])
    page.goto(table.kit.url("table"))
    expect(page.locator("#connection")).to_have_text("Live")
    expect(box(page, CHAT)).to_be_empty()
    say(page, "From Kit")
    expect(newest(page)).to_contain_text("From Kit")
    assert table.campaign.entries.filter(kind="chat").count() == 1
