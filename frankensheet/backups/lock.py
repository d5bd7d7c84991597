"""Keeps a restore and a server, or two servers, off the same data folder.

Each lock is an empty SQLite file, because SQLite's locks work on every system and die with their process.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache

from django.conf import settings

from rules.refusal import Refusal


@cache  # keeps the connection, and so the lock, until the process ends
def share() -> sqlite3.Connection:
    busy = f"A backup is being restored in {settings.DATA_DIR}. Start again when that is done."
    return _lock("in-use", "BEGIN; SELECT * FROM sqlite_master", busy)


@cache
def serve_alone() -> sqlite3.Connection:
    """Refuses a second server: on SQLite, neither would see the other's live updates."""
    busy = f"Frankensheet is already running on {settings.DATA_DIR}. Stop it, or pick another --data."
    return _lock("serving", "BEGIN EXCLUSIVE", busy)


@contextmanager
def alone() -> Iterator[None]:
    busy = f"Frankensheet is running on {settings.DATA_DIR}. Stop it, then restore."
    with closing(_lock("in-use", "BEGIN EXCLUSIVE", busy)):
        yield


def _lock(name: str, statements: str, busy: str) -> sqlite3.Connection:
    file = settings.DATA_DIR / name
    with suppress(OSError):  # it exists already, or SQLite is about to report the same fault
        file.touch(mode=0o600, exist_ok=False)
    try:
        holder = sqlite3.connect(file, timeout=0, isolation_level=None)
        holder.executescript(statements)
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise Refusal(busy) from error
        raise Refusal(f"Can't lock {file}: {error}. Check that it and its folder are yours.") from error
    return holder
