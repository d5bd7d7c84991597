"""What a phone on a bad network does to a request."""

import socket
from contextlib import ExitStack
from urllib.parse import urlsplit

from bench.visitor import DEADLINE
from frankensheet.asgi import PAGE_THREADS
from tests import wire
from tests.cast import fresh


def half_a_save(site, table, promised=5000):
    address = urlsplit(site)
    connection = socket.create_connection((address.hostname, address.port), DEADLINE)
    headers = wire.visitor(site, table.ana).headers | {
        "Host": address.netloc,
        "X-CSRFToken": "c" * 32,
        "Content-Type": "application/x-www-form-urlencoded",
        "Content-Length": promised,
    }
    lines = [
        f"POST {table.ana.url('sheet-field', table.odile)} HTTP/1.1",
        *(f"{k}: {v}" for k, v in headers.items()),
    ]
    connection.sendall("\r\n".join([*lines, "", "field=notes&base=&value=Half"]).encode())
    return connection


def test_stalled_uploads_hold_up_no_roll_and_save_nothing_when_cut_off(site, table):
    with ExitStack() as stalled:
        for _ in range(2 * PAGE_THREADS):
            stalled.enter_context(half_a_save(site, table))
        assert (
            wire.visitor(site, table.kit).post(table.kit.url("say"), line="d6", to="everyone").status == 204
        )
    assert wire.visitor(site, table.kit).post(table.kit.url("say"), line="d6", to="everyone").status == 204
    assert fresh(table.odile).notes == ""


def test_the_same_bytes_are_saved_when_they_are_the_whole_request(site, table):
    with half_a_save(site, table, promised=28) as connection:
        assert b" 204 " in connection.recv(100)
    assert fresh(table.odile).notes == "Half"


def test_an_oversized_request_is_refused_with_the_limit(site, table):
    reply = wire.visitor(site, table.ana).post(table.ana.url("say"), line="x" * 1024 * 1024)
    assert (reply.status, "1 MB" in reply.text) == (413, True)
