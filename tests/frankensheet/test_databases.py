"""What must hold on SQLite and PostgreSQL alike, and choosing between them."""

import subprocess
import sys

import pytest
from websockets.exceptions import InvalidStatus

from tests import wire
from tests.cast import fresh
from tests.factories import CharacterFactory
from tests.frankensheet.cli.test_command import fails


def test_a_null_character_is_never_stored_and_breaks_no_page(table):
    assert "Null characters" in table.ana.refused("find-loot", items="Cr\0wn")
    assert table.ana.get("search", q="a\0b").status_code in (200, 422)
    assert table.ana.client.get("/join/a%00b/").status_code in (404, 422)


def test_a_null_character_in_a_cursor_gets_no_socket(site, table):
    with pytest.raises(InvalidStatus, match="403"), wire.listen(site, table.ana, after="%00"):
        pass


def test_skills_stay_in_the_order_that_they_were_written(db):
    skills = {"Zoology": 6, "Art": 6, "Lore": 8}
    assert list(fresh(CharacterFactory(skills=skills)).skills) == list(skills)


def test_workers_are_refused_on_sqlite():
    assert "needs PostgreSQL" in fails("--workers", "2")


@pytest.mark.parametrize(
    ("url", "reason"),
    [
        ("mysql://gm:hunter2@localhost/dice", "should look like"),
        ("postgresql://gm:hunter2@/dice?nonsense", "should look like"),
        ("postgresql://gm:hunter2@/dice?host={folder}", "Can't open the database at DATABASE_URL"),
    ],
)
def test_a_bad_database_url_gets_one_line_without_its_password(url, reason, tmp_path, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", url.format(folder=tmp_path))
    line = fails("--port", "0", "--data", str(tmp_path))
    assert reason in line
    assert "hunter2" not in line


def test_a_server_on_sqlite_never_imports_psycopg():
    check = "import sys, frankensheet.cli, frankensheet.asgi; sys.exit('psycopg' in sys.modules)"
    setup = "import os; os.environ['DJANGO_SETTINGS_MODULE'] = 'frankensheet.settings'"
    subprocess.run([sys.executable, "-c", f"{setup}; {check}"], check=True)
