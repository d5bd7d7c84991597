"""Working on a data folder from outside, as its host would."""

import gzip
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing

from bench.visitor import Visitor
from tests import fixtures

RELEASES = sorted(fixtures.FOLDER.glob("*.sqlite3.gz"))
DATABASE = "frankensheet.sqlite3"


def unpack(folder, release=RELEASES[-1]):
    folder.mkdir(exist_ok=True)
    (folder / DATABASE).write_bytes(gzip.decompress(release.read_bytes()))
    return folder


def run(*arguments, program=("-m", "frankensheet")):
    command = [sys.executable, *program, *map(str, arguments)]
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60)


def succeeds(*arguments, **options):
    result = run(*arguments, **options)
    assert not result.returncode, result.stderr
    return result.stdout


def fails(*arguments, **options):
    result = run(*arguments, **options)
    assert result.returncode
    assert len(result.stderr.splitlines()) == 1, result.stderr
    return result.stderr


def sql(database, statement):
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def signed_in(server, name, password=fixtures.PASSWORD):
    visitor = Visitor(server.url)
    visitor.submit("/sign-in/", username=name, password=password)
    return visitor
