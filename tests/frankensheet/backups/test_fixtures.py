import re

import pytest

from bench.server import Server
from tests.fixtures import GM, PLAYER
from tests.hosting import DATABASE, RELEASES, signed_in, sql, unpack


def row_counts(database):
    tables = sql(database, "SELECT name FROM sqlite_master WHERE type = 'table'")
    return {name: sql(database, f'SELECT count(*) FROM "{name}"')[0][0] for (name,) in tables}


def browse(visitor, clicks=3):
    """Every page at their tables within a few clicks of home."""
    seen, paths = set(), {"/"}
    for _ in range(clicks + 1):
        seen |= paths
        found = set()
        for path in paths:
            reply = visitor.get(path)
            if reply.status == 302:
                seen.add(path := reply.headers["Location"])
                reply = visitor.get(path)
            assert reply.status == 200, path
            found.update(re.findall(r'href="(/t/\d+/[\w/-]*)"', reply.text))
        paths = found - seen
    return seen


@pytest.mark.parametrize("release", RELEASES, ids=lambda file: file.name)
def test_the_database_of_a_past_release_opens_whole(tmp_path, on_sqlite, release):
    database = unpack(tmp_path, release) / DATABASE
    before = row_counts(database)
    assert before["campaign_campaign"] >= 2
    with Server(tmp_path) as server:
        after = row_counts(database)
        assert not {table for table, rows in before.items() if after.get(table, 0) < rows}
        assert sql(database, "PRAGMA integrity_check") == [("ok",)]
        assert not sql(database, "PRAGMA foreign_key_check")
        gm_pages, player_pages = (browse(signed_in(server, name)) for name in (GM, PLAYER))
    for (table,) in sql(database, "SELECT id FROM campaign_campaign"):
        assert f"/t/{table}/dashboard/" in gm_pages
        assert any(page.startswith(f"/t/{table}/characters/") for page in player_pages)
