"""The machine lets the server down. It says how, loses nothing, and recovers with no restart."""

import sqlite3

import psutil
import pytest
from django.db import OperationalError, connection, transaction

from campaign.models import Campaign
from frankensheet.web import outages
from tests import wire


def says(site, seat, line):
    return wire.visitor(site, seat).post(seat.url("say"), key=line, line=line, to="everyone")


def recovers(site, table, line):
    with wire.listen(site, table.kit) as socket:
        wire.caught_up(socket)
        assert says(site, table.ana, line).status == 204
        wire.frames_until(socket, line)
    assert sum(line in entry for entry in table.kit.feed()) == 1


@pytest.mark.sqlite
def test_a_disk_that_takes_no_more_is_named_and_play_resumes_when_it_does(launch, table):
    server = launch()
    process = psutil.Process(server.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    assert says(server.url, table.ana, "Before").status == 204

    process.rlimit(psutil.RLIMIT_FSIZE, (0, usual[1]))
    reply = says(server.url, table.ana, "During")
    assert (reply.status, reply.text) == (503, outages.FULL.advice)

    process.rlimit(psutil.RLIMIT_FSIZE, usual)
    recovers(server.url, table, "During")
    assert connection.cursor().execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_sqlites_own_word_for_a_full_disk_is_understood():
    small = sqlite3.connect(":memory:")
    small.execute("PRAGMA max_page_count = 1")
    with pytest.raises(OperationalError) as raised:  # noqa: PT012
        try:
            small.execute("CREATE TABLE more (text)")
        except sqlite3.Error as error:
            raise OperationalError from error
    assert outages.behind(raised.value) == outages.FULL


def test_a_bug_is_not_passed_off_as_an_outage(db):
    with pytest.raises(Exception, match="nowhere") as raised:
        connection.cursor().execute("SELECT * FROM nowhere")
    assert outages.behind(raised.value) is None


def test_a_locked_database_is_named_while_pages_still_load_and_play_resumes(launch, table):
    site = launch().url
    with transaction.atomic():
        Campaign.objects.update(round=0)
        reply = says(site, table.ana, "During")
        assert (reply.status, reply.text) == (503, outages.LOCKED.advice)
        assert wire.visitor(site, table.kit).get(table.kit.url("party")).status == 200
    recovers(site, table, "During")
