"""Who may start or import a campaign."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from campaign.accounts import sign_ups
from campaign.models import Campaign, User
from tests.cast import words
from tests.factories import PASSWORD
from tests.hosting import DATABASE, sql, succeeds, unpack
from tests.play.archive.test_import_limits import RELEASED


@pytest.fixture
def exposed(settings):
    settings.EXPOSED = True


def set_password(client, name):
    assert client.post("/account/", {"name": name, "password": PASSWORD}).status_code == 302


def campaigns_made_by(client):
    """Tries both ways of making one."""
    before = Campaign.objects.count()
    client.post("/campaigns/new/", {"name": "Mine", "system_key": "frankenrules"})
    client.post(
        "/campaigns/import/", {"file": SimpleUploadedFile("export", RELEASED.read_bytes())}
    ).getvalue()
    return Campaign.objects.count() - before


def test_a_guest_who_sets_a_password_may_not_and_is_told_how(table, exposed):
    table.gm.do("remove-member", table.ana.member)
    set_password(table.ana.client, "Ana")
    assert table.ana.client.post("/sign-up/?pass=guess").status_code == 403
    assert campaigns_made_by(table.ana.client) == 0
    assert "Ask whoever runs this server for the sign-up link" in words(
        table.ana.client.get("/campaigns/new/")
    )


def test_the_hosts_link_lets_in_an_account_that_exists_but_only_by_its_button(table, exposed):
    ana = table.ana.client
    assert f'href="/campaigns/new/{sign_ups.query()}"' in ana.get("/" + sign_ups.query()).text
    assert f'action="/sign-up/{sign_ups.query()}"' in ana.get("/campaigns/new/" + sign_ups.query()).text
    assert ana.get("/campaigns/new/").status_code == 403

    assert "A GM needs a password" in words(ana.post("/sign-up/" + sign_ups.query(), follow=True))
    assert campaigns_made_by(ana) == 0
    set_password(ana, "Ana")
    assert campaigns_made_by(ana) == 2


def test_where_anyone_may_sign_up_a_player_needs_no_link(table):
    set_password(table.ana.client, "Ana")
    assert "Run campaigns as Ana" in words(table.ana.client.get("/campaigns/new/"))
    table.ana.client.post("/sign-up/")
    assert campaigns_made_by(table.ana.client) == 2


def test_a_co_gm_may_not_until_the_campaign_is_passed_to_them(table, exposed):
    set_password(table.ana.client, "Ana")
    table.gm.do("change-role", table.ana.member, role="gm")
    assert campaigns_made_by(table.ana.client) == 0
    table.gm.do("change-role", table.ana.member, role="owner")
    assert campaigns_made_by(table.ana.client) == campaigns_made_by(table.gm.client) == 2


def test_whoever_was_let_into_a_demo_may_once_they_have_a_password(db, client, exposed):
    client.post("/demo/" + sign_ups.query())
    set_password(client, "Sam")
    assert campaigns_made_by(client) == 2


def test_an_account_that_the_host_made_may(db, exposed):
    User.objects.create_superuser("Sam", PASSWORD)
    (client := Client()).post("/sign-in/", {"username": "Sam", "password": PASSWORD})
    assert campaigns_made_by(client) == 2


def test_an_upgrade_keeps_owners_in_and_tells_the_removed_from_the_awaited(tmp_path, monkeypatch):
    monkeypatch.delenv("DATABASE_URL", raising=False)
    monkeypatch.setenv("FRANKENSHEET_DATA", str(tmp_path))
    database = unpack(tmp_path, RELEASED.with_name("0.1.0.sqlite3.gz")) / DATABASE
    sql(database, "UPDATE campaign_member SET user_id = NULL, name = 'Gone ' || id WHERE id IN (3, 4)")
    removal = '{"speaker": "morgan", "text": "removes Gone 3 from the table"}'
    sql(database, f"UPDATE campaign_entry SET data = '{removal}' WHERE id = 1")
    succeeds("migrate", "--settings=frankensheet.settings", program=("-m", "django"))
    assert sql(database, "SELECT username FROM campaign_user WHERE may_start_campaigns") == [("morgan",)]
    assert sql(database, "SELECT name FROM campaign_member WHERE removed") == [("Gone 3",)]
