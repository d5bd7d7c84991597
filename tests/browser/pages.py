"""Finding things on a page the way people do: by what they say."""

from playwright.sync_api import expect

DEADLINE_MS = 10_000
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=isinstance(name, str))


def press(scope, name):
    button(scope, name).click()


def box(scope, label):
    return scope.get_by_label(label, exact=True)


def enter(scope, label, text):
    box(scope, label).fill(text)
    box(scope, label).press("Enter")


def say(page, line):
    enter(page, "Say something, or roll dice", line)


def entries(page):
    return page.locator("#log .entry")


def newest(page):
    return entries(page).last


def notice(page):
    return page.locator("#notices")


def waiting(page):
    return page.locator("#waiting")


def wait_until_live(page):
    expect(page.locator("#connection")).to_have_text("Live")


def saved(page):
    """Wraps whatever saves a field, and waits until the server has answered."""
    return page.expect_response(lambda response: response.url.endswith("/field/"))


def scrolls_sideways(page):
    return page.locator("html, main").evaluate_all("(all) => all.some((e) => e.scrollWidth > e.clientWidth)")
