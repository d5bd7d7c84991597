"""Keeping transactions out of each other's way, on either database."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection


def take_turn(name: str) -> None:
    """Wait for any other transaction that gave this name. On SQLite, writers already go one at a time."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(hashtextextended(%s, 0))", [name])


_writers = threading.Lock()


@contextmanager
def in_line() -> Iterator[None]:
    """Queue this process's writers. That is quicker than SQLite's own waiting, which sleeps and retries."""
    waited = connection.vendor == "sqlite" and _writers.acquire(timeout=1)
    try:
        yield
    finally:
        if waited:
            _writers.release()


@contextmanager
def snapshot() -> Iterator[None]:
    """Read the database as it stands now, for however long, while others write to it."""
    if connection.in_atomic_block:
        yield
        return
    # Django's own transactions take SQLite's write lock as they begin.
    begin = "BEGIN DEFERRED" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ"
    with connection.cursor() as cursor:
        cursor.execute(begin)
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")
