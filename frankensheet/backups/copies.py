"""Copying a database whole, even while people play."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import mkstemp

DRAFT_SUFFIX = ".unfinished"


def connect(database: Path, mode: str = "rw") -> closing[sqlite3.Connection]:
    """Unlike a plain connect, this never creates the file."""
    return closing(sqlite3.connect(f"{database.resolve().as_uri()}?mode={mode}", uri=True, timeout=10))


@contextmanager
def drafting(target: Path) -> Iterator[Path]:
    """A private file that becomes the target only once it is complete and on the disk."""
    handle, name = mkstemp(DRAFT_SUFFIX, f".{target.name}-", target.parent)
    os.close(handle)
    draft = Path(name)
    try:
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def copy(source: sqlite3.Connection, draft: Path) -> None:
    with connect(draft) as duplicate:
        # Copied in a single step, so it is consistent. Under WAL that blocks no writer.
        source.backup(duplicate)
        duplicate.execute("PRAGMA journal_mode=DELETE")  # one file, which opens on a read-only disk
        # Old backups are pruned, so a damaged copy must never count as one.
        if duplicate.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("the database is damaged")


def cause(error: OSError | sqlite3.Error) -> str:
    return (error.strerror if isinstance(error, OSError) else None) or str(error)
