import json
import socket
import stat
import subprocess
import sys

import pytest
from django.core.exceptions import ImproperlyConfigured

from bench.server import Server
from bench.visitor import Visitor
from frankensheet import environment
from frankensheet.cli import main
from frankensheet.cli.greeting import greet
from tests import wire
from tests.factories import PASSWORD


def fails(*arguments):
    result = subprocess.run(
        [sys.executable, "-m", "frankensheet", *arguments], capture_output=True, text=True, timeout=60
    )
    assert result.returncode
    (reason,) = result.stderr.splitlines()
    return reason


def test_odds_prints_the_range_and_the_mean(capsys):
    main.main(["odds", "--", "2d6+1"])
    assert json.loads(capsys.readouterr().out) == {"expression": "2d6 + 1", "min": 3, "max": 13, "mean": 8}


def test_a_slip_in_odds_gets_one_line():
    assert "+" in fails("odds", "2d6+")


def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "already in use" in fails("--data", str(tmp_path), "--port", str(taken.getsockname()[1]))


def test_a_bad_setting_gets_one_line(tmp_path):
    (tmp_path / "file").write_text("Not a folder")
    (tmp_path / "frankensheet.sqlite3").write_text("Not a database" * 100)
    assert "a port is a number" in fails("--port", "eighty")
    assert "Can't keep data" in fails("--port", "0", "--data", str(tmp_path / "file"))
    assert "Can't open the database" in fails("--port", "0", "--data", str(tmp_path))
    assert "should look like" in fails("--port", "0", "--data", str(tmp_path), "--public-url", "example.org")


@pytest.mark.parametrize(
    ("typed", "origin"),
    [("https://Table.Example.org:443/", "https://table.example.org"), ("http://[::1]:81", "http://[::1]:81")],
)
def test_a_public_url_is_read_as_a_browser_names_it(typed, origin):
    assert environment.origin(typed) == origin


def test_a_public_url_cannot_have_a_path():
    with pytest.raises(ImproperlyConfigured, match="no path"):
        environment.origin("https://example.org/dice")


def test_the_demo_links_lead_to_the_dashboard_and_a_sheet_and_the_data_is_private(tmp_path):
    with Server(tmp_path / "data", "--demo") as server:
        for role, place in (("GM:", "/dashboard/"), ("Player:", "/characters/")):
            visitor = Visitor(server.url)
            assert place in visitor.get(visitor.submit(server.printed(role))).headers["Location"]
        assert "Traceback" not in visitor.get("/nowhere/").text
    assert stat.S_IMODE((tmp_path / "data").stat().st_mode) == 0o700


def test_a_public_url_is_all_that_a_tunnel_needs(tmp_path):
    public = "https://table.example.org"
    through_tunnel = {"Host": "table.example.org", "Origin": public, "X-Forwarded-Proto": "https"}
    with Server(tmp_path, "--public-url", public) as server:
        gm = Visitor(server.url, through_tunnel)
        assert gm.get("/sign-up/").status == 403
        sign_up = server.printed("To sign up").replace("/?", "/sign-up/?")
        members = gm.submit(
            gm.submit(sign_up, name="Morgan", password=PASSWORD), name="Ash", system_key="frankenrules"
        )
        assert gm.cookies["frankensheet_session"]["secure"]
        assert f"{public}/join/" in gm.get(members).text
        del gm.extra_headers["Host"]
        with gm.socket(members.removesuffix("invite/")) as live:
            assert wire.caught_up(live)
        assert Visitor(server.url, {"Host": "elsewhere.example.org"}).get("/").status == 400


def test_a_network_address_is_printed_with_its_qr_code(settings, capsys):
    settings.NETWORK_URL, settings.EXPOSED = "http://192.168.1.5:8000", True
    greet(with_demo=False)
    printed = capsys.readouterr().out
    assert f"http://192.168.1.5:8000/?pass={settings.SIGN_UP_PASS}" in printed
    assert printed.count("█") > 100


def test_a_second_server_on_the_same_data_gets_one_line(tmp_path):
    with Server(tmp_path):
        assert "already running" in fails("--port", "0", "--data", str(tmp_path))
        assert "no folder" in fails("backup", f"{tmp_path}/missing/", "--data", str(tmp_path))


def test_a_data_folder_is_named_as_in_a_shell_and_is_never_the_programs_own(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    assert environment.expanded("$HOME/data") == environment.expanded("~/data") == tmp_path / "data"
    assert environment.expanded("~.data").name == "~.data"
    with pytest.raises(ImproperlyConfigured, match="holds the program"):
        environment.private_folder(tmp_path, program=tmp_path)
    assert not list(tmp_path.iterdir())
