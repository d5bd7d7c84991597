"""PostgreSQL in place of SQLite, for a host who sets DATABASE_URL. See docs/postgresql.md."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from django.db import connection

MIGRATION_LOCK = 0x4652414E4B  # any number that every server agrees on

# Each of these turns a wait without end into an error that can be explained. The URL may override them.
LIMITS = {
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
    # The second frees a campaign whose lock is held by a server that has frozen or lost power.
    "options": "-c lock_timeout=6s -c idle_in_transaction_session_timeout=60s",
}


def database(url: str) -> dict[str, Any]:
    """Django's settings for it. No message repeats the URL, which may hold a password."""
    shape = "DATABASE_URL should look like postgresql://user:password@host/name. Unset it to use SQLite."
    if not url.startswith(("postgres://", "postgresql://")):
        raise ImproperlyConfigured(shape)
    try:
        import psycopg
    except ImportError:
        raise ImproperlyConfigured(
            "DATABASE_URL is set, and psycopg is missing. Install Frankensheet with its postgres extra."
        ) from None
    try:
        given = psycopg.conninfo.conninfo_to_dict(url)
    except psycopg.ProgrammingError:
        raise ImproperlyConfigured(shape) from None
    if not given.get("dbname"):
        raise ImproperlyConfigured(shape)
    place = {part.upper(): given.pop(part, "") for part in ("user", "password", "host", "port")}
    return {
        "ENGINE": __name__,
        "NAME": given.pop("dbname"),
        **place,
        "CONN_MAX_AGE": None,
        "CONN_HEALTH_CHECKS": True,  # so that a kept connection that a restart has cut fails no request
        # A stricter level would hide from an action what was committed while it waited for its lock.
        "OPTIONS": LIMITS | given | {"isolation_level": psycopg.IsolationLevel.READ_COMMITTED},
    }


def in_use() -> bool:
    return connection.vendor == "postgresql"


@contextmanager
def migrating_alone() -> Iterator[None]:
    """Of servers that start together, one migrates. The others wait, and then find nothing to do."""
    if not in_use():
        yield
        return
    try:
        with connection.cursor() as cursor:
            cursor.execute("SET lock_timeout = 0")
            cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        yield
    finally:
        connection.close()  # which lets go of the lock
