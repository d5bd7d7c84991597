"""`frankensheet backup` and `frankensheet restore`."""

import argparse
from pathlib import Path

from frankensheet.backups import copies, taking
from frankensheet.cli import data_folder
from rules.refusal import Refusal


def add_to(commands: data_folder.Commands) -> None:
    backup = data_folder.add_command(commands, "backup", "copy the database, even while people play")
    backup.add_argument(
        "file", nargs="?", metavar="FILE", help="a new file, or a folder (default: DIR/backups)"
    )
    backup.set_defaults(run=_backup)

    restore = data_folder.add_command(commands, "restore", "put a backup back, and keep what it replaces")
    restore.add_argument("file", type=Path, metavar="FILE")
    restore.set_defaults(run=_restore)


def _backup(arguments: argparse.Namespace) -> None:
    data_folder.set_up_existing(arguments)
    _need_sqlite("Back it up with pg_dump.")
    try:
        target = _target(arguments.file)
    except OSError as error:
        raise Refusal(f"Can't back up to {arguments.file}: {copies.cause(error)}. Name another.") from error
    print(f"Backed up to {taking.take(target)}")


def _target(typed: str | None) -> Path:
    if not typed:
        return taking.unused_name("frankensheet", taking.folder())
    if (asked := Path(typed)).is_dir():
        return taking.unused_name("frankensheet", asked)
    if typed.endswith("/"):
        raise Refusal(f"There is no folder {typed}. Make it first.")
    if asked.exists():
        raise Refusal(f"{asked} already exists. Name a new file, or a folder.")
    return asked


def _restore(arguments: argparse.Namespace) -> None:
    from frankensheet.backups.restoring import restore

    data_folder.set_up(arguments)
    _need_sqlite("Restore what pg_dump made with pg_restore.")
    kept = restore(arguments.file)
    print(f"Restored {arguments.file} to {taking.database()}")
    if kept:
        print(f"What it replaced is kept in {kept}")


def _need_sqlite(advice: str) -> None:
    if not taking.possible():
        raise Refusal(f"The database is PostgreSQL, since DATABASE_URL is set. {advice}")
