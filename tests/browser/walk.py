"""Pressing every control on a page. What each sends is caught, and tried on the server without being kept."""

import re
import threading
from contextlib import contextmanager
from dataclasses import dataclass
from unittest.mock import patch
from urllib.parse import parse_qsl, urlsplit

from django.db import transaction
from django.http import QueryDict
from django.test import Client
from django.urls import resolve
from playwright.sync_api import TimeoutError as PlaywrightTimeout

from tests.props import WEBHOOK

PASSWORD = "a long enough password"
# What to type, by a box's name or by its route and name. Any other box gets a word.
SAMPLES = {
    **dict.fromkeys(["amount", "gold", "how_many", "modifier", "steps", "session"], "1"),
    **dict.fromkeys(["str", "dex", "cha", "hp"], "5"),
    **dict.fromkeys(["password", "current", "new"], PASSWORD),
    "target": "12",
    "address": WEBHOOK,
    ("add-creatures", "line"): "Ogre, HP 9",
    ("save-table", "text"): "1 Sun\n2 Snow",
    ("import-sheet", "text"): "Name: Tam\nHP 3",
}
BY_THE_RULES = "has things in it"  # a full pack can't be given, however its form is filled in
BOXES = "input:not([type=hidden], [type=checkbox], [type=radio], [type=file], [readonly], .field):visible"
AREAS = "textarea:not([readonly], .field):visible"
SUBMITS = "button:not([type=button]):enabled:visible"
LONE_BUTTONS = ":is(button, input)[hx-post]:enabled:visible"
NOTE_COMPLAINTS = "addEventListener('invalid', () => (window.invalid = true), true)"
TIDY_WHEN_IDLE = """() => !document.querySelector("[aria-busy], [hx-post].htmx-request")
  && !document.getElementById("notices")?.replaceChildren()"""


@dataclass(frozen=True)
class Sent:
    method: str
    url: str
    body: str

    @property
    def route(self):
        return resolve(urlsplit(self.url).path).url_name

    @property
    def fields(self):
        return parse_qsl(self.body or urlsplit(self.url).query, keep_blank_values=True)


def is_a_press(request):
    is_from_a_form = request.is_navigation_request() or request.headers.get("hx-source", "").startswith(
        "form"
    )
    is_a_search = is_from_a_form and request.frame.page.is_pressing
    return is_a_search or (request.method == "POST" and "/preview/" not in request.url)


def hold_back(route):
    """The page stays as it is, ready for the next press."""
    if not is_a_press(route.request):
        route.continue_()
    elif route.request.is_navigation_request():
        route.fulfill(status=204)
    else:
        route.fulfill(status=422, content_type="text/plain", body="Held back.")


@contextmanager
def noting_what_is_read():
    read, thread, original = set(), threading.get_ident(), QueryDict.__getitem__

    def noted(method):
        def note(query, name, *rest):
            if threading.get_ident() == thread:
                read.add(name)
            return method(query, name, *rest)

        return note

    methods = {"__getitem__": original, "getlist": QueryDict.getlist, "__contains__": dict.__contains__}
    with patch.multiple(QueryDict, **{name: noted(method) for name, method in methods.items()}):
        yield read


class Walk:
    def __init__(self, page):
        self.page, self.seen, self.routes, self.faults = page, set(), set(), []
        page.is_pressing = False
        page.add_init_script(NOTE_COMPLAINTS)
        page.route(lambda url: "/static/" not in url, hold_back)

    def is_new(self, *description):
        """Of many rows that are alike, one is enough."""
        shape = re.sub(r"[0-9a-f]{16}|\d+", "#", str(description))
        return shape not in self.seen and not self.seen.add(shape)

    def follow_links(self, *starts):
        paths = list(starts)
        for path in paths:
            self.page.goto(path)
            if self.page.locator("#connection").count():
                self.page.wait_for_selector("#connection[data-state=live]")
            links = "a[href^='/']:not([download], [target], #export)"
            for link in self.page.locator(links).evaluate_all("(all) => all.map((a) => a.pathname)"):
                route = resolve(link).url_name
                if "-as-" not in link and not route.startswith("log-") and self.is_new(route):
                    paths.append(link)
            self.press_all(self.page.locator("body"))

    def press_all(self, scope):
        scope.locator("details").evaluate_all("(all) => all.forEach((details) => (details.open = true))")
        for form in scope.locator("form:not([method=dialog]):visible").element_handles():
            self.try_form(form)
        for button in scope.locator(LONE_BUTTONS).element_handles():
            if self.is_new(*map(button.get_attribute, ["hx-post", "name", "hx-vals"])):
                self.try_button(button)
        for opener in scope.locator("[aria-haspopup=dialog]:visible").element_handles():
            self.open(opener)

    def open(self, opener):
        address, popup = opener.get_attribute("hx-get"), opener.get_attribute("data-opens")
        if not opener.is_visible() or not self.is_new(address, popup, opener.get_attribute("class")):
            return
        if popup:
            opener.click()
        else:
            self.page.evaluate("document.getElementById('dialog-title')?.setAttribute('data-old', '')")
            opener.click()
            self.page.wait_for_selector("#dialog[open] #dialog-title:not([data-old])")
        self.press_all(self.page.locator(f"#{popup or 'dialog'}"))
        self.page.evaluate("document.querySelectorAll('dialog').forEach((dialog) => dialog.close())")

    def try_form(self, form):
        address = form.get_attribute("hx-post") or form.get_attribute("action") or self.page.url
        names = form.evaluate("(form) => [...form.elements].map(({ name }) => name)")
        if not self.is_new(address, sorted(set(names))):
            return
        route = resolve(urlsplit(address).path).url_name
        if not form.query_selector("select:invalid"):
            self.try_submits(form, route, self.type_in(form, route))
        if chosen := self.choose_in(form):
            self.try_submits(form, route, self.type_in(form, route) | chosen)

    def type_in(self, form, route):
        boxes = {box.get_attribute("name"): box for box in form.query_selector_all(f"{BOXES}, {AREAS}")}
        for name, box in boxes.items():
            is_a_number = box.get_attribute("inputmode") == "numeric" or box.get_attribute("type") == "number"
            box.fill(SAMPLES.get((route, name)) or SAMPLES.get(name) or ("3" if is_a_number else "Moth"))
        return set(boxes)

    def choose_in(self, form):
        menus = form.query_selector_all("select:not(.audience):visible")
        for place, menu in enumerate(menus):  # a different choice in each
            options = menu.query_selector_all("option:enabled")
            menu.select_option(element=options[max(len(options) - 1 - place, 1) % len(options)])
        return {menu.get_attribute("name") for menu in menus}

    def try_submits(self, form, route, given):
        by_button = [
            self.press(button.click, f"{route}’s button") for button in form.query_selector_all(SUBMITS)
        ]
        if len(set(by_button)) < len(by_button) and given:
            self.faults.append(f"Two buttons of {route} send the same.")
        for sent in by_button[1:]:
            self.try_on_server(sent)
        for box in form.query_selector_all(BOXES):
            sent = self.press(lambda box=box: box.press("Enter"), f"Enter in {route}")
            if sent != by_button[0]:
                self.faults.append(f"Enter in {route} doesn’t do what its first button does.")
        if by_button:
            response, read = self.try_on_server(by_button[0])
            if given and response.status_code == 422 and BY_THE_RULES not in response.text:
                self.faults.append(f"{route} refuses its own form: {response.text} {by_button[0].fields}")
            if ignored := given - (read & dict(by_button[0].fields).keys()):
                self.faults.append(f"{route} ignores {ignored}, so it does some other thing.")

    def try_button(self, button):
        address = button.get_attribute("hx-post")
        key = "Space" if button.get_attribute("type") == "checkbox" else "Enter"
        self.try_on_server(self.press(button.click, address))
        self.press(lambda: button.press(key), f"{key} on {address}")

    def press(self, act, what):
        """What it sends. If the browser complains of a box instead, that is a fault at once."""
        self.page.is_pressing = True
        try:
            with self.page.expect_request(is_a_press) as caught:
                act()
                assert not self.page.evaluate("window.invalid"), f"{what} sends nothing"
        except PlaywrightTimeout:
            raise AssertionError(f"{what} sends nothing") from None
        self.page.wait_for_function(TIDY_WHEN_IDLE)
        self.page.is_pressing = False
        return Sent(caught.value.method, caught.value.url, caught.value.post_data or "")

    def try_on_server(self, sent):
        client = Client(headers={"HX-Request": "true"})
        client.cookies.load({cookie["name"]: cookie["value"] for cookie in self.page.context.cookies()})
        with transaction.atomic(), noting_what_is_read() as read:
            response = client.generic(sent.method, sent.url, sent.body, "application/x-www-form-urlencoded")
            transaction.set_rollback(True)
        self.routes.add(sent.route)
        if response.status_code not in (200, 204, 302, 422):
            self.faults.append(f"{sent.route} answers {response.status_code} to {sent.fields}")
        return response, read
