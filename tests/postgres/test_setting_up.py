"""The steps in docs/postgresql.md, on an empty database."""

import json
import os
import secrets
import subprocess
import sys
from contextlib import ExitStack

import pytest

from bench.server import Server
from bench.visitor import Visitor
from tests import wire

DUMP = ["dumpdata", "--all", "--exclude", "contenttypes", "--exclude", "auth", "--exclude", "axes"]


@pytest.fixture
def empty_database(settings):
    name = f"empty_{secrets.token_hex(4)}"
    settings.CLUSTER.run("createdb", f"--maintenance-db={settings.CLUSTER.url('postgres')}", name)
    return settings.CLUSTER.url(name)


def manage(data, *arguments):
    command = [sys.executable, "-m", "django", *arguments, "--settings=frankensheet.settings"]
    variables = os.environ | {"FRANKENSHEET_DATA": str(data)}
    return subprocess.run(command, env=variables, check=True, stdout=subprocess.PIPE).stdout


def test_servers_that_start_together_migrate_once(empty_database, tmp_path, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", empty_database)
    servers = [Server(tmp_path / name) for name in ("north", "south")]
    with ExitStack() as running:
        wire.at_once([lambda server=server: running.enter_context(server) for server in servers])
        assert [Visitor(server.url).get("/").status for server in servers] == [200, 200]


def test_a_backup_taken_during_play_restores(launch, table, empty_database, settings, monkeypatch):
    table.ana.say("Keep this")
    playing = launch()
    settings.CLUSTER.run("pg_dump", "--format=custom", "--file=tables.dump", os.environ["DATABASE_URL"])
    playing.kill()
    settings.CLUSTER.run("pg_restore", "--no-owner", f"--dbname={empty_database}", "tables.dump")
    monkeypatch.setenv("DATABASE_URL", empty_database)
    playing.start()
    assert "Keep this" in wire.visitor(playing.url, table.kit).get(table.kit.url("log")).text


def test_a_table_moves_from_sqlite_whole_and_plays_on(empty_database, tmp_path, monkeypatch):
    with Server(tmp_path, "--demo") as server:
        gm = Visitor(server.url)
        table = gm.submit(server.printed("GM:"))
    dump = tmp_path / "tables.json"
    manage(tmp_path, *DUMP, "--output", dump)

    monkeypatch.setenv("DATABASE_URL", empty_database)
    manage(tmp_path, "migrate")
    manage(tmp_path, "loaddata", dump)

    def rows(text):
        return sorted(map(json.dumps, json.loads(text)))  # as text, so that the order of keys counts

    # Loading writes a whole second without its milliseconds, which is all that may differ.
    assert rows(manage(tmp_path, *DUMP).decode()) == rows(dump.read_text().replace('.000Z"', 'Z"'))
    with Server(tmp_path) as server:
        still_signed_in = Visitor(server.url)
        still_signed_in.cookies = gm.cookies
        assert still_signed_in.get(f"{table}dashboard/").status == 200
        assert still_signed_in.post(f"{table}feed/say/", line="d20", to="everyone").status == 204
        assert still_signed_in.post("/demo/").status == 302
