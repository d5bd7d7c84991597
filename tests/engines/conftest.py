"""A test that uses `sit` or `new_page` runs in every engine. To name fewer, parametrize `engine`."""

from contextlib import ExitStack

import pytest

from tests.engines import watcher
from tests.engines.browsers import ENGINES, Browsers
from tests.engines.pages import Page
from tests.engines.relay import Relay

DESKTOP = (1440, 1000)
NARROW = (360, 900)  # each browser stops at its own narrowest, from 447 to 500


@pytest.fixture(scope="package")
def browsers():
    with pytest.MonkeyPatch.context() as patch, Browsers() as browsers:
        patch.setenv("SE_OFFLINE", "true")
        patch.setenv("SE_AVOID_STATS", "true")
        yield browsers


@pytest.fixture(params=ENGINES)
def engine(request):
    return request.param


@pytest.fixture
def relay(site):
    """Pass it to `sit` as `through`, and then cut it."""
    with Relay(site) as relay:
        yield relay


@pytest.fixture
def new_page(site, browsers, engine):
    """Each page is a browser of its own, with nothing stored. An uncaught error on any fails the test."""
    pages = []
    with ExitStack() as borrowed:

        def open_page(*, narrow=False, dark=False, through=None):
            driver = borrowed.enter_context(browsers.lend(engine, dark))
            driver.set_window_size(*(NARROW if narrow else DESKTOP))
            page = Page(driver, through.address if through else site)
            page.visit(watcher.BLANK_PAGE)
            page.run("localStorage.clear(); sessionStorage.clear()")
            driver.delete_all_cookies()
            driver.add_cookie({"name": watcher.COOKIE, "value": "yes", "path": "/", "sameSite": "Lax"})
            pages.append(page)
            return page

        yield open_page
        errors = "".join(page.uncaught_errors() for page in pages)
    assert not errors


@pytest.fixture
def sit(new_page):
    """Open a page as one of the cast."""

    def sit_down(seat, route="table", *arguments, **options):
        page = new_page(**options)
        session = seat.client.cookies["frankensheet_session"].value
        page.driver.add_cookie(
            {"name": "frankensheet_session", "value": session, "path": "/", "sameSite": "Lax"}
        )
        page.visit(seat.url(route, *arguments))
        page.wait_until_live()
        page.wait(
            lambda: page.run("return document.fonts.status") == "loaded", "the fonts"
        )  # they move things
        return page

    return sit_down
