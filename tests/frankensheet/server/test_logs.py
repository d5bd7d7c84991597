"""No link that lets anyone in reaches a log."""

import io
import logging

import pytest
from django.db import OperationalError, connection
from django.test import Client

from campaign.accounts import sign_ups, users
from tests.factories import PASSWORD
from tests.props import WEBHOOK, WEBHOOK_TOKEN


@pytest.fixture
def log(monkeypatch):
    console = next(handler for handler in logging.getLogger().handlers if handler.name == "console")
    monkeypatch.setattr(console, "stream", io.StringIO())
    return console.stream


def fail_with_everything(execute, sql, parameters, many, context):
    raise OperationalError(f"{sql} {parameters}")


def test_a_request_that_fails_is_logged_without_its_link(table, log, settings):
    invite, link = table.campaign.invite_token, users.make_link(table.ana.member.user)
    paths = [f"/join/{invite}/", f"/join/{invite[:-1]}/again/", link, "/sign-up/" + sign_ups.query()]
    with connection.execute_wrapper(fail_with_everything):
        for path in paths:
            reply = Client(raise_request_exception=False).post(path, {"name": "Jo", "password": PASSWORD})
            assert reply.status_code == 500
    assert log.getvalue().count("Internal Server Error: /") == len(paths)
    assert "/join/[hidden]/again/" in log.getvalue()
    for secret in (invite[:16], link.split("/")[-2], settings.SIGN_UP_PASS):
        assert secret not in log.getvalue()


def test_an_errors_own_words_lose_their_secrets_too(log, settings):
    logging.getLogger("anything").error("%s and %s", WEBHOOK, sign_ups.query())
    assert log.getvalue().count("[hidden]") == 2
    assert WEBHOOK_TOKEN not in log.getvalue()


def test_no_statement_that_waits_for_a_lock_holds_a_token(table):
    """PostgreSQL writes such a statement to its own log."""
    link, waits = users.make_link(table.ana.member.user), []

    def note(execute, sql, parameters, many, context):
        waits.append((sql, str(parameters)))
        return execute(sql, parameters, many, context)

    with connection.execute_wrapper(note):
        assert Client().post(link).status_code == 302
        assert Client().post(f"/join/{table.campaign.invite_token}/", {"name": "Jo"}).status_code == 302
    assert link.split("/")[-2] not in str(waits)
    assert table.campaign.invite_token not in str([each for each in waits if "FOR UPDATE" in each[0]])
