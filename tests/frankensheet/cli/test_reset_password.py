import pytest
from django.conf import settings

from bench.server import Server
from bench.visitor import Visitor
from campaign.models import User
from frankensheet.cli import data_folder, main, reset_password
from frankensheet.server import serving
from tests import fixtures
from tests.cast import fresh
from tests.factories import PASSWORD
from tests.hosting import fails, signed_in, succeeds, unpack


@pytest.fixture
def type_password(db, monkeypatch):
    """Answers the command's prompts, against the suite's own database."""
    monkeypatch.setattr(data_folder, "set_up_existing", lambda arguments: None)
    monkeypatch.setattr(serving, "migrate", lambda: None)
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)

    def answer(user, *lines):
        typed = iter(lines)
        monkeypatch.setattr(reset_password, "getpass", lambda prompt: next(typed))
        main.main(["reset-password", user.username])

    return answer


@pytest.fixture
def morgan(db):
    return User.objects.create_superuser("Morgan", PASSWORD)


def test_a_reset_signs_devices_out_withdraws_links_and_lifts_the_lock_out(tmp_path, on_sqlite):
    with Server(unpack(tmp_path)) as running:
        laptop, player = signed_in(running, fixtures.GM), signed_in(running, fixtures.PLAYER)
        link = laptop.post("/account/device-link/").find(r"(/sign-in/[\w-]+/)")
        forgetful = Visitor(running.url)
        forgetful.get("/sign-in/")
        for _ in range(settings.AXES_FAILURE_LIMIT):
            reply = forgetful.post("/sign-in/", username=fixtures.GM, password="wrong")
        assert reply.status == 429

        password = succeeds("reset-password", fixtures.GM.upper(), "--data", tmp_path).split()[-1]
        for visitor in (laptop, player, forgetful):
            visitor.connection.close()  # it may have idled out
        assert (laptop.get("/account/").status, player.get("/account/").status) == (302, 200)
        forgetful.post(link)
        assert forgetful.get("/account/").status == 302
        assert signed_in(running, fixtures.GM, password).get("/account/").status == 200
    assert "Nobody signs in as" in fails("reset-password", "Nemo", "--data", tmp_path)


def test_a_typed_password_is_set_and_not_printed(morgan, type_password, capsys):
    type_password(morgan, "lantern oil", "lantern oil")
    assert fresh(morgan).check_password("lantern oil")
    assert "lantern" not in capsys.readouterr().out


def test_enter_alone_makes_a_password(morgan, type_password, capsys):
    type_password(morgan, "")
    assert fresh(morgan).check_password(capsys.readouterr().out.split()[-1])


@pytest.mark.parametrize(("lines", "reason"), [(["oil"], "too short"), (["lantern oil", "lamp"], "differ")])
def test_a_weak_or_mistyped_password_changes_nothing(morgan, type_password, lines, reason):
    with pytest.raises(SystemExit, match=reason):
        type_password(morgan, *lines)
    assert fresh(morgan).check_password(PASSWORD)
