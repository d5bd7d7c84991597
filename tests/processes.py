"""The real `frankensheet` command, serving the tests' own database, so that the cast can sit at it."""

import time
from contextlib import ExitStack
from pathlib import Path

import pytest
from django.db import connection

from bench.server import Server
from bench.visitor import DEADLINE


@pytest.fixture
def launch(transactional_db, tmp_path_factory, monkeypatch, settings):
    """Start a server, with a data folder of its own as on another machine."""
    monkeypatch.setenv("FRANKENSHEET_SECRET_KEY", settings.SECRET_KEY)
    database = connection.settings_dict["NAME"]
    with ExitStack() as running:

        def start(*arguments):
            data = tmp_path_factory.mktemp("server")
            if connection.vendor == "postgresql":
                monkeypatch.setenv("DATABASE_URL", settings.CLUSTER.url(database))
            else:
                (data / "frankensheet.sqlite3").symlink_to(Path(database))
            return running.enter_context(Server(data, *arguments))

        yield start


def eventually(condition):
    """For what gives no signal to wait on."""
    deadline = time.monotonic() + DEADLINE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result
