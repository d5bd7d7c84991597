import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import OperationalError, connection

from bench.server import Server
from bench.visitor import Visitor
from frankensheet.server import proxies
from tests import CHECKOUT
from tests.hosting import DATABASE, sql, succeeds

PUBLIC = "https://table.example.org"
CLIENT = "203.0.113.9"
HERE, NEXT_DOOR, STRANGER = "127.0.0.1", "127.0.0.2", "127.0.0.3"


@pytest.mark.parametrize(
    ("options", "believed"),
    [
        ([], []),
        (["--public-url", PUBLIC], [HERE]),
        (["--trusted-proxy", NEXT_DOOR], [NEXT_DOOR]),
        (["--public-url", PUBLIC, "--trusted-proxy", f"10.0.0.0/8, {NEXT_DOOR}"], [HERE, NEXT_DOOR]),
    ],
)
def test_forwarded_headers_are_believed_only_from_a_trusted_proxy(tmp_path, on_sqlite, options, believed):
    senders = (HERE, NEXT_DOOR, STRANGER)
    with Server(tmp_path, *options) as server:
        for sender in senders:
            proxy = Visitor(server.url, {"X-Forwarded-For": CLIENT})
            proxy.connection.source_address = (sender, 0)
            proxy.get("/sign-in/")
            proxy.post("/sign-in/", username=sender, password="wrong")
    blamed = dict(sql(tmp_path / DATABASE, "SELECT username, ip_address FROM axes_accessattempt"))
    assert blamed == {sender: CLIENT if sender in believed else sender for sender in senders}


@pytest.mark.parametrize("named", ["proxy.example.org", "*", "0.0.0.0/0", "::/0"])
def test_a_trusted_proxy_is_an_address_and_not_everyone(named):
    with pytest.raises(ImproperlyConfigured, match="address"):
        proxies.trusted(named, PUBLIC)


@pytest.mark.parametrize("public", [PUBLIC, f"{PUBLIC}:8443"])
def test_the_deployment_check_is_clean_behind_tls(monkeypatch, on_sqlite, public):
    monkeypatch.setenv("FRANKENSHEET_PUBLIC_URL", public)
    manage = [str(CHECKOUT / "manage.py")]
    check = ["check", "--deploy", "--fail-level=WARNING"]
    assert "no issues" in succeeds(*check, program=manage)


def test_hsts_binds_one_name_and_plain_http_is_never_redirected(tmp_path, on_sqlite):
    with Server(tmp_path, "--public-url", PUBLIC) as server:
        tls = Visitor(server.url, {"Host": "table.example.org", "X-Forwarded-Proto": "https"}).get("/")
        assert tls.headers["Strict-Transport-Security"] == f"max-age={proxies.WEEK}"
        assert Visitor(server.url, {"Host": "table.example.org"}).get("/").status == 200
        health = Visitor(server.url).get("/health/")
        assert (health.status, health.text) == (200, "ok")
        assert "Strict-Transport-Security" not in health.headers


def test_a_host_that_shares_its_name_between_ports_gets_no_hsts():
    assert not proxies.hsts_seconds(f"{PUBLIC}:8443")


def test_health_fails_with_the_database(db, client):
    def broken(*arguments):
        raise OperationalError("disk I/O error")

    with connection.execute_wrapper(broken):
        assert client.get("/health/").status_code == 503
    assert client.get("/health/").status_code == 200
