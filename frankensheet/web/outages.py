"""Failures that are the machine's and will pass, told apart from bugs and put into words."""

import errno
from dataclasses import dataclass

from django.db import InterfaceError, OperationalError


@dataclass(frozen=True)
class Outage:
    title: str
    advice: str


FULL = Outage(
    "The server’s disk is full",
    "The server can’t save anything: its disk is full or failing. Ask whoever hosts it to free some space.",
)
LOCKED = Outage(
    "The database is locked",
    "The server’s database is locked by something else. Try again; if it stays so, tell whoever hosts it.",
)
UNREACHABLE = Outage(
    "The database is out of reach",
    "The server can’t reach its database, which may be restarting. Try again in a moment.",
)

# By how SQLite's name for the error, or PostgreSQL's SQLSTATE, begins.
CODES = {
    ("SQLITE_FULL", "SQLITE_IOERR", "53100", "58030"): FULL,
    ("SQLITE_BUSY", "55P03", "40P01"): LOCKED,
    ("08", "53300", "57P"): UNREACHABLE,
}


def behind(error: BaseException | None) -> Outage | None:
    """It may lie under other errors, such as a rollback that failed in its turn."""
    outage = None
    while error:
        outage = _named_by(error) or outage
        error = error.__cause__ or error.__context__
    return outage


def _named_by(error: BaseException) -> Outage | None:
    if isinstance(error, OSError):
        return FULL if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG) else None
    if not isinstance(error, OperationalError | InterfaceError):
        return None
    cause = error.__cause__
    code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None)
    if code is None:
        # A connection that is lost or refused has no server to give it a code.
        return UNREACHABLE if hasattr(cause, "sqlstate") else None
    return next((outage for starts, outage in CODES.items() if code.startswith(starts)), None)
