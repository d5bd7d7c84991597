import shutil
import signal

import pytest

from bench.server import Server
from bench.visitor import DEADLINE, Visitor
from tests.factories import PASSWORD
from tests.hosting import DATABASE, sql


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_once_stopped_the_database_file_alone_holds_everything(tmp_path, on_sqlite, stop):
    with Server(tmp_path / "data") as server:
        (gm := Visitor(server.url)).submit("/sign-up/", name="Morgan", password=PASSWORD)
        gm.submit("/campaigns/new/", name="Ash", system_key="frankenrules")
        server.process.send_signal(stop)
        assert server.process.wait(DEADLINE) == 0
    copy = shutil.copy(tmp_path / "data" / DATABASE, tmp_path)
    assert sql(copy, "SELECT name FROM campaign_campaign") == [("Ash",)]
