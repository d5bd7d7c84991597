from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from os import utime
from pathlib import Path

import pytest
from django.db import connection

from bench.server import Server
from frankensheet.backups import lock, taking
from frankensheet.cli import data_folder, main
from rules.refusal import Refusal
from tests import CHECKOUT
from tests.fixtures import GM
from tests.hosting import DATABASE, fails, mode, signed_in, sql, succeeds, unpack

pytestmark = [pytest.mark.sqlite, pytest.mark.usefixtures("on_sqlite")]

MANAGE = [str(CHECKOUT / "manage.py")]
FROM_THE_FUTURE = "INSERT INTO django_migrations VALUES (9999, 'campaign', '9999_holograms', '2099-01-01')"


@pytest.fixture
def data(tmp_path):
    return unpack(tmp_path / "data")


@pytest.fixture
def backups(data, settings, monkeypatch):
    """Points this process's backups at the data folder."""
    settings.DATA_DIR = data
    monkeypatch.setattr(taking, "database", lambda: data / DATABASE)
    return data / "backups"


def entries(database):
    return sql(database, "SELECT count(*) FROM campaign_entry")[0][0]


def say(visitor, line):
    assert visitor.post("/t/1/feed/say/", line=line, to="everyone").status == 204


def test_a_backup_taken_during_play_restores_and_what_it_replaces_is_kept(data, tmp_path):
    backup = tmp_path / "night one?.sqlite3"
    with Server(data) as server, ThreadPoolExecutor() as pool:
        gm = signed_in(server, GM)
        say(gm, "Before the backup")
        backing_up = pool.submit(succeeds, "backup", backup, "--data", data)
        for _ in range(2000):
            say(gm, "d6")
            if backing_up.done():
                break
        assert str(backup) in backing_up.result()
        say(gm, "After the backup")
        played = entries(data / DATABASE)
        assert "Stop it, then restore" in fails("restore", backup, "--data", data)
    assert (data / f"{DATABASE}-wal").stat().st_size, "the killed server should have left its journal"

    kept = Path(succeeds("--data", data, "restore", backup).split("kept in ")[1].strip())
    assert entries(kept) == played > entries(data / DATABASE) == entries(backup)
    assert {mode(file) for file in (backup, data / DATABASE, *kept.parent.glob("*.sqlite3"))} == {0o600}
    assert mode(kept.parent) == 0o700
    assert list(kept.parent.glob("daily-*")), "serving should have taken a daily backup"
    with server:
        gm.connection.close()
        found = gm.get("/t/1/log/?q=backup").text
    assert "Before the" in found
    assert "After the" not in found
    assert sql(data / DATABASE, "PRAGMA integrity_check") == [("ok",)]


def test_a_backup_overwrites_nothing_and_needs_a_database(data, tmp_path):
    assert str(data / "backups") in succeeds("backup", "--data", data)
    assert "already exists" in fails("backup", data / DATABASE, "--data", data)
    assert "its folder exists" in fails("backup", tmp_path / "nowhere" / "copy", "--data", data)
    assert "no database" in fails("backup", "--data", tmp_path / "mistyped")
    assert not (tmp_path / "mistyped").exists()


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (Path.unlink, "no file"),
        (lambda file: file.write_text(""), "isn't a backup"),
        (lambda file: file.write_text("Not a database" * 100), "isn't a backup"),
        (lambda file: file.write_bytes(file.read_bytes()[:-20_000]), "damaged"),
        (lambda file: sql(file, "DELETE FROM campaign_campaign"), "damaged"),
        (lambda file: sql(file, FROM_THE_FUTURE), "newer Frankensheet"),
    ],
    ids=["missing", "empty", "text", "cut short", "rows lost", "newer"],
)
def test_a_bad_file_is_refused_and_nothing_changes(data, tmp_path, spoil, reason):
    spoil(backup := unpack(tmp_path / "other") / DATABASE)
    before = (data / DATABASE).read_bytes()
    assert reason in fails("restore", backup, "--data", data)
    assert (data / DATABASE).read_bytes() == before
    assert not list(data.glob(".*"))


def test_a_backup_restores_into_a_new_folder_and_over_a_ruined_database(data, tmp_path):
    new = tmp_path / "new"
    assert "kept" not in succeeds("restore", data / DATABASE, "--data", new)
    (new / DATABASE).write_text(ruin := "Ruined" * 1000)
    succeeds("restore", data / DATABASE, "--data", new)
    assert entries(new / DATABASE) == entries(data / DATABASE)
    assert [kept.read_text() for kept in (new / "backups").iterdir()] == [ruin]


def test_a_server_does_not_start_during_a_restore(data, backups):
    with lock.alone():
        assert "being restored" in fails("--port", 0, "--data", data)


def test_there_is_one_backup_a_day_and_only_old_daily_ones_are_pruned(backups):
    by_hand = taking.take(backups / "daily-but-mine.sqlite3")
    (abandoned := backups / ".daily.unfinished").touch()
    utime(abandoned, (0, 0))
    days = [date(2030, 1, 1) + timedelta(n) for n in range(taking.DAILY_KEPT + 2)]
    for day in days:
        taking.daily(day)
    assert set(backups.iterdir()) == {by_hand, *(backups / f"daily-{day}.sqlite3" for day in days[2:])}
    (today := backups / f"daily-{days[-1]}.sqlite3").write_text("Taken already")
    taking.daily(days[-1])
    assert today.read_text() == "Taken already"


def test_a_damaged_database_pushes_no_sound_backup_out(data, backups):
    taking.daily(date(2030, 1, 1))
    with (data / DATABASE).open("rb+") as file:
        file.seek(40_960)
        file.write(b"\xff" * 8192)
    with pytest.raises(Refusal, match="frankensheet restore"):
        taking.daily(date(2030, 1, 2))
    assert [file.name for file in backups.iterdir()] == ["daily-2030-01-01.sqlite3"]


def test_an_upgrade_that_keeps_failing_does_not_crowd_out_earlier_backups(backups):
    for applied in (1, 2, 3, 4, 5, 6, 6, 6, 6, 6):
        taking.before_migration(applied)
    assert sorted(int(file.stem[-4:]) for file in backups.iterdir()) == [2, 3, 4, 5, 6]


def test_a_backup_comes_before_any_migration_and_only_then(tmp_path, monkeypatch):
    monkeypatch.setenv("FRANKENSHEET_DATA", str(tmp_path))
    assert "Backed up" not in succeeds("migrate", program=MANAGE)
    assert "Backed up" not in succeeds("migrate", program=MANAGE)
    assert "Backed up" in succeeds("migrate", "axes", "zero", program=MANAGE)
    with Server(tmp_path) as server:
        assert "Backed up" in server.greeting
    attempts = "SELECT count(*) FROM sqlite_master WHERE name = 'axes_accessattempt'"
    taken = sorted((tmp_path / "backups").glob("before-migration-*"))
    assert [sql(file, attempts) for file in taken] == [[(0,)], [(1,)]]


def test_an_older_program_refuses_a_newer_database(data, monkeypatch):
    sql(data / DATABASE, FROM_THE_FUTURE)
    assert "newer Frankensheet" in fails("--port", 0, "--data", data)
    monkeypatch.setenv("FRANKENSHEET_DATA", str(data))
    assert "campaign.9999_holograms" in fails("migrate", program=MANAGE)


def test_on_postgresql_the_commands_point_to_pg_dump_and_no_daily_backup_starts(monkeypatch):
    monkeypatch.setattr(connection, "vendor", "postgresql")
    monkeypatch.setattr(data_folder, "set_up", lambda arguments: None)
    monkeypatch.setattr(taking, "Thread", lambda **options: pytest.fail("The daily backup started."))
    taking.start_daily()
    for command in (["backup"], ["restore", "file"]):
        with pytest.raises(SystemExit, match="pg_dump"):
            main.main(command)
