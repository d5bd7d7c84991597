"""When backups are taken, where they go and how many are kept."""

import logging
import sqlite3
import time
from datetime import UTC, date, datetime
from itertools import count
from pathlib import Path
from threading import Thread

from django.conf import settings
from django.db import connection

from frankensheet.backups import copies
from rules.refusal import Refusal

DAILY_KEPT = 14
BEFORE_MIGRATION_KEPT = 5
HOUR = 3600

logger = logging.getLogger(__name__)


def possible() -> bool:
    return connection.vendor == "sqlite"


def database() -> Path:
    return Path(connection.settings_dict["NAME"])


def folder() -> Path:
    backups: Path = settings.DATA_DIR / "backups"
    return backups


def unused_name(kind: str, parent: Path) -> Path:
    stem = f"{kind}-{datetime.now(UTC):%Y-%m-%d-%H%M%S}"
    names = (parent / f"{stem}{f'_{n}' if n > 1 else ''}.sqlite3" for n in count(1))
    return next(name for name in names if not name.exists())


def take(target: Path) -> Path:
    try:
        if target.parent == folder():
            folder().mkdir(mode=0o700, exist_ok=True)
        with copies.drafting(target) as draft, copies.connect(database()) as source:
            copies.copy(source, draft)
    except (OSError, sqlite3.Error) as error:
        advice = (
            "Check that its folder exists, is yours and has room."
            if isinstance(error, OSError | sqlite3.OperationalError)
            else "Put an earlier backup back with `frankensheet restore`."
        )
        raise Refusal(f"Can't back up to {target}: {copies.cause(error)}. {advice}") from error
    return target


def before_migration(applied: int) -> Path:
    """Named for the schema, so that an upgrade that keeps failing makes one backup and prunes no others."""
    backup = take(folder() / f"before-migration-{applied:04}.sqlite3")
    _prune("before-migration-????.sqlite3", BEFORE_MIGRATION_KEPT, backup)
    return backup


def daily(today: date) -> None:
    if not (backup := folder() / f"daily-{today}.sqlite3").exists():
        take(backup)
        _prune("daily-????-??-??.sqlite3", DAILY_KEPT, backup)


def start_daily() -> None:
    if possible():
        Thread(target=_every_day, name="backups", daemon=True).start()


def _every_day() -> None:
    # By the calendar, not a 24-hour timer: a laptop sleeps, and many servers run only on game night.
    while True:
        try:
            daily(datetime.now(UTC).date())
        except (Refusal, OSError) as reason:
            logger.error("The daily backup failed, and will be tried again in an hour. %s", reason)
        time.sleep(HOUR)


def _prune(pattern: str, kept: int, newest: Path) -> None:
    for old in sorted(set(folder().glob(pattern)) - {newest}, reverse=True)[kept - 1 :]:
        old.unlink(missing_ok=True)
    for draft in folder().glob(f".*{copies.DRAFT_SUFFIX}*"):
        if draft.stat().st_mtime < time.time() - HOUR:  # left by a server that was killed
            draft.unlink(missing_ok=True)
