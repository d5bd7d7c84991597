from datetime import timedelta

import pytest
from django.test import Client, TestCase
from django.utils import timezone

from campaign import sweeper
from campaign.models import Campaign, Entry, User
from campaign.settings import deletion
from campaign.web import limits
from tests.cast import Seat, fresh, words
from tests.factories import PASSWORD


def test_a_new_name_shows_at_the_table_unless_someone_there_has_it(table):
    assert "already has a seat" in words(table.ana.client.post("/account/", {"form": "name", "name": "kit"}))
    table.ana.client.post("/account/", {"form": "name", "name": "Anna"})
    assert (fresh(table.ana.member).name, table.kit.feed()[-1]) == ("Anna", "Ana is now called Anna")


def test_a_new_password_takes_the_old_one_and_signs_other_devices_out(table):
    laptop, change = Seat(table.gm.member), {"form": "password", "new": "another long one"}
    assert "isn’t your password" in table.gm.client.post("/account/", change | {"current": "guess"}).text
    table.gm.client.post("/account/", {"name": "Morgan", "password": "no old one needed"})
    assert fresh(table.gm.member.user).check_password(PASSWORD)
    table.gm.client.post("/account/", change | {"current": PASSWORD})
    assert [seat.get("party").status_code for seat in (table.gm, laptop)] == [200, 302]


@pytest.mark.django_db(transaction=True)
def test_deleting_an_account_keeps_its_characters_and_never_orphans_a_campaign(table):
    assert "You own The Red Marches" in table.gm.client.post("/account/delete/").text
    table.ana.say("Farewell")
    table.ana.client.post("/account/delete/")
    assert not User.objects.filter(name="Ana").exists()
    assert "Odile" in words(table.kit.get("party"))
    table.gm.do("delete-campaign")
    table.gm.client.post("/account/delete/")
    assert not Campaign.objects.filter(pk=table.campaign.pk).exists()


@pytest.mark.django_db(transaction=True)
def test_an_abandoned_demo_expires_with_its_guests_and_nothing_else_does(table):
    for _ in range(2):
        Client().post("/demo/")
    abandoned, in_use = Campaign.objects.filter(is_demo=True)
    for campaign in (abandoned, table.campaign):
        campaign.entries.update(created_at=timezone.now() - timedelta(days=15))
    sweeper.sweep()
    assert list(Campaign.objects.filter(is_demo=True)) == [in_use]
    assert (Campaign.objects.count(), User.objects.count()) == (3, 8)


def test_a_purge_that_was_cut_off_is_out_of_reach_and_the_sweep_finishes_it(table):
    deletion.purge_campaign(table.campaign)  # a test's transaction never commits, so the rows stay
    assert "Red Marches" not in table.gm.client.get("/").text
    Campaign.objects.exclude(unseated_since=None).update(unseated_since=timezone.now() - timedelta(days=2))
    with TestCase.captureOnCommitCallbacks(execute=True):
        sweeper.sweep()
    assert [campaign.name for campaign in Campaign.objects.all()] == ["Elsewhere"]


@pytest.mark.parametrize(
    ("limit", "path"), [("SIGN_UPS", "/sign-up/"), ("DEMOS", "/demo/"), ("JOINS", "/join/{}/")]
)
def test_one_address_is_refused_past_its_hourly_limit_and_others_are_not(table, monkeypatch, limit, path):
    monkeypatch.setattr(limits, limit, limits.Hourly("things", 1))

    def attempt(name, address):
        fields = {"name": name, "password": PASSWORD}
        return Client(REMOTE_ADDR=address).post(path.format(table.campaign.invite_token), fields)

    assert attempt("A", "2001:db8::1").status_code == attempt("B", "203.0.113.9").status_code == 302
    assert "Try again later" in attempt("C", "2001:db8::2").text


def test_a_flood_of_actions_is_refused_but_the_gm_can_still_act(table, monkeypatch):
    monkeypatch.setattr(limits, "ACTIONS_A_MINUTE", 2)
    monkeypatch.setattr(limits.time, "time", lambda: 1_800_000_000)
    assert [table.ana.post("say", line="Hi", to="everyone").status_code for _ in range(3)] == [204, 204, 429]
    table.gm.do("remove-member", table.ana.member)
    table.outsider.say("Another campaign has its own count")
    monkeypatch.setattr(limits.time, "time", lambda: 1_800_000_060)
    table.kit.say("And so has the next minute")


@pytest.mark.parametrize(
    "use",
    [lambda gm: gm.do("new-page", title="Plans", kind="note"), lambda gm: gm.get("journal")],
    ids=["writing", "reading"],
)
def test_any_use_keeps_a_demo_though_nothing_is_in_its_feed(table, use):
    Campaign.objects.update(is_demo=True)
    Entry.objects.update(created_at=timezone.now() - timedelta(days=15))
    use(table.gm)
    sweeper.sweep()
    assert list(Campaign.objects.all()) == [table.campaign]
