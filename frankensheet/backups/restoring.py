"""Putting a backup in the database's place."""

import shutil
import sqlite3
from contextlib import suppress
from pathlib import Path

from frankensheet.backups import copies, lock, schema, taking
from rules.refusal import Refusal

JOURNALS = ("-wal", "-journal")


def restore(backup: Path) -> Path | None:
    """Returns where the database that it replaced is kept, if there was one."""
    database = taking.database()
    if not backup.is_file():
        raise Refusal(f"There is no file at {backup}. Automatic backups are in {taking.folder()}.")
    try:
        with lock.alone(), copies.drafting(database) as draft:
            _copy_and_check(backup, draft)
            kept = _keep(database)
            # SQLite would replay the old database's journal into the new one.
            for suffix in (*JOURNALS, "-shm"):
                Path(f"{database}{suffix}").unlink(missing_ok=True)
    except (OSError, sqlite3.OperationalError) as error:
        advice = "Check that you can read it, and that the data folder is yours and has room."
        raise Refusal(f"Can't restore {backup}: {copies.cause(error)}. {advice}") from error
    except sqlite3.DatabaseError as error:
        raise Refusal(f"{backup} is damaged, or isn't a backup. Nothing was changed; try another.") from error
    return kept


def _copy_and_check(backup: Path, draft: Path) -> None:
    with copies.connect(backup, "ro") as source:
        copies.copy(source, draft)
    with copies.connect(draft) as copy:
        tables = {name for (name,) in copy.execute("SELECT name FROM sqlite_master")}
        if not {"django_migrations", "campaign_campaign"} <= tables:
            raise sqlite3.DatabaseError("some other program's database")
        if copy.execute("PRAGMA foreign_key_check").fetchone():
            raise sqlite3.DatabaseError("rows are missing")
        schema.refuse_newer(copy.execute("SELECT app, name FROM django_migrations"), str(backup))


def _keep(database: Path) -> Path | None:
    """Copies raw bytes: the database is often damaged, and SQLite refuses to copy a damaged one."""
    if not database.stat().st_size:
        return None
    with suppress(sqlite3.DatabaseError), copies.connect(database) as old:
        old.execute("PRAGMA journal_mode=DELETE")  # merges in any journal that a killed server left
    taking.folder().mkdir(mode=0o700, exist_ok=True)
    kept = taking.unused_name("before-restore", taking.folder())
    for suffix in ("", *JOURNALS):
        if (part := Path(f"{database}{suffix}")).exists():
            with copies.drafting(Path(f"{kept}{suffix}")) as draft:
                shutil.copyfile(part, draft)
    return kept
