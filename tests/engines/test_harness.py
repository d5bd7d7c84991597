import pytest

from tests import wire


def test_uncaught_errors_are_noticed_and_outlive_a_reload(sit, table):
    page = sit(table.ana)
    # An error in a driver's own script is hidden from the page, so the page's own script is made to fail.
    page.run("setTimeout(htmx.find, 0, '][')")
    page.wait(page.uncaught_errors)
    page.reload()
    assert page.uncaught_errors()
    page.run("sessionStorage.clear()")


def test_each_page_has_its_own_seat_and_keyboard(sit, table):
    ana, kit = sit(table.ana), sit(table.kit)
    ana.say("Hello, Kit")
    kit.sees("Hello, Kit", within="#log")
    assert table.campaign.entries.latest("pk").author == table.ana.member
    assert [page.run("return document.hasFocus()") for page in (ana, kit)] == [True, True]


def test_the_relay_can_deliver_a_request_and_lose_its_reply(table, relay):
    ana = wire.visitor(relay.address, table.ana)
    relay.lose_replies()
    with pytest.raises(ConnectionError):
        ana.post(table.ana.url("say"), line="Can you hear me?", to="everyone")
    assert "Can you hear me?" in table.kit.feed()[-1]
