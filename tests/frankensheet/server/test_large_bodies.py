"""A large upload is written to disk only for someone who may send it."""

import socket
import tempfile

import httpx
import pytest

from campaign.journal import pages
from tests import wire
from tests.browser.nginx import nginx

LARGE = b"x" * 3 * 1024**2


@pytest.fixture
def spooled(monkeypatch):
    files, rollover = [], tempfile.SpooledTemporaryFile.rollover

    def noted(file):
        files.append(file)
        rollover(file)

    monkeypatch.setattr(tempfile.SpooledTemporaryFile, "rollover", noted)
    return files


def upload(site, path, seat=None):
    headers = wire.visitor(site, seat).headers if seat else {}
    headers = headers | {"X-CSRFToken": "c" * 32, "HX-Request": "true"}
    return httpx.post(site + path, files={"file": LARGE}, headers=headers, trust_env=False, timeout=60)


@pytest.fixture
def pictures(table):
    page = pages.create(table.gm.member, "Stair", "place", gm_only=False)
    return [table.ana.url("add-picture", page.uid), table.ana.url("set-portrait", table.odile)]


def test_nothing_is_spooled_for_someone_who_is_signed_out(site, spooled, pictures):
    for path in ("/campaigns/import/", *pictures):
        reply = upload(site, path)
        assert (reply.status_code, "signed out" in reply.text) == (401, True)
    assert not spooled


def test_nothing_is_spooled_for_someone_who_may_not_send_it(site, table, spooled, pictures):
    assert upload(site, "/campaigns/import/", table.ana).status_code == 403
    assert [upload(site, path, table.outsider).status_code for path in pictures] == [404, 404]
    assert upload(site, "/nowhere/picture/", table.gm).status_code == 404
    assert upload(site, table.gm.url("say"), table.gm).status_code == 413
    assert not spooled


def test_a_large_upload_arrives_from_someone_who_may_send_it(site, table, spooled, pictures):
    assert "isn’t a Frankensheet export" in upload(site, "/campaigns/import/", table.gm).text
    assert all("isn’t a JPEG" in upload(site, path, table.ana).text for path in pictures)
    assert len(spooled) == 3


def test_the_shipped_nginx_file_leaves_limits_and_their_reasons_to_the_server(site, tmp_path):
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        nginx(tmp_path / "nginx", listener, site, websockets=True),
        httpx.Client(verify=False, trust_env=False, timeout=60) as stranger,
    ):
        url = f"https://127.0.0.1:{listener.getsockname()[1]}/campaigns/import/"
        for _ in range(3):
            reply = stranger.post(url, content=bytes(101 * 1024**2))
            assert (reply.status_code, "signed out" in reply.text) == (401, True)
