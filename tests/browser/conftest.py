import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.pages import DEADLINE_MS, DESKTOP, PHONE, wait_until_live

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture(scope="package")
def chromium():
    on_path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    expect.set_options(timeout=DEADLINE_MS)
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        # Playwright keeps an event loop running in this thread, which Django takes for async code.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
        yield playwright.chromium.launch(executable_path=on_path, args=QUIET)


@pytest.fixture
def new_page(chromium):
    """Each page is a browser of its own. An uncaught error on any of them fails the test."""
    pages, crashes = [], []

    def open_page(*, phone=False, **options):
        page = chromium.new_context(**(PHONE if phone else DESKTOP) | options).new_page()
        page.set_default_timeout(DEADLINE_MS)
        page.errors = []
        page.on("console", lambda message: message.type == "error" and page.errors.append(message.text))
        page.on("pageerror", lambda error: crashes.append(error))
        page.on("dialog", lambda dialog: dialog.accept())
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.context.close()
    assert not crashes


@pytest.fixture
def sit(site, new_page):
    """Open a page as one of the cast."""

    def sit_down(seat, route="table", *arguments, prepare=None, **options):
        page = new_page(base_url=site, **options)
        session = seat.client.cookies["frankensheet_session"].value
        page.context.add_cookies([{"name": "frankensheet_session", "value": session, "url": site}])
        if prepare:
            prepare(page)
        page.goto(seat.url(route, *arguments))
        if not prepare:
            wait_until_live(page)
        return page

    return sit_down
