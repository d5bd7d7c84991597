"""Seats that are empty, and seats that are asked for."""

import pytest
from django.test import Client

from campaign.live import presence
from campaign.members import seats
from campaign.models import SeatClaim
from tests.cast import fresh, words
from tests.factories import PASSWORD, MemberFactory
from tests.play.archive.test_archive import export, imported
from tests.play.archive.test_import_limits import edited


@pytest.fixture(autouse=True)
def nobody_online(monkeypatch):
    monkeypatch.setattr(presence, "_seen_here", {})
    monkeypatch.setattr(presence, "LINGERS_SECONDS", 600)


def invite(gm):
    return f"/join/{fresh(gm.member.campaign).invite_token}/"


def test_a_removed_player_is_not_advertised_and_their_seat_cannot_be_asked_for(table, client):
    table.gm.do("remove-member", table.ana.member)
    for gm in (table.gm, imported(table, export(table.gm))):
        assert "Ana" not in words(client.get(invite(gm))) + words(client.get(f"{invite(gm)}again/"))
        seat = gm.member.campaign.members.get(name="Ana")
        assert client.post(f"{invite(gm)}again/", {"seat": seat.pk}).status_code == 422


def test_an_export_of_the_first_release_tells_who_was_removed_by_its_feed(table):
    def as_first_released(records):
        for _, row in records:
            row.pop("removed", None)

    for seat in (table.ana.member, table.kit.member):
        seats.claim(MemberFactory().user, seat)
        table.gm.do("answer-claim", SeatClaim.objects.get(), grant="")
    table.gm.do("remove-member", table.ana.member)
    newcomer = MemberFactory(campaign=table.campaign, name="Ana")
    campaign = imported(table, edited(as_first_released, export(table.gm), version=1)).member.campaign
    assert [seat.uid for seat in seats.vacant(campaign)] == [table.kit.member.uid, newcomer.uid]


@pytest.mark.parametrize("name", ["Ana", "ana ", "A\u200bna"])
def test_a_seat_keeps_its_name_whether_it_is_taken_or_waiting(table, name):
    for gm in (table.gm, imported(table, export(table.gm))):
        assert "already has a seat" in words(Client().post(invite(gm), {"name": name}))


def test_a_name_must_be_visible(table, client):
    assert "can be seen" in words(client.post(invite(table.gm), {"name": "\u200b"}))


def test_a_seat_with_no_character_can_be_taken_back_after_an_import(table, client):
    MemberFactory(campaign=table.campaign, name="Jo")
    gm = imported(table, export(table.gm))
    assert "Are you Ana or Kit or Jo?" in words(client.get(invite(gm)))
    client.post(f"{invite(gm)}again/", {"seat": gm.member.campaign.members.get(name="Jo").pk})
    gm.do("answer-claim", SeatClaim.objects.get(), grant="")
    assert client.get(gm.url("party")).status_code == 200


def test_the_gm_can_stop_keeping_an_empty_seat_and_the_invite_stays(table, client):
    gm = imported(table, export(table.gm))
    link = invite(gm)
    gm.do("remove-member", gm.member.campaign.members.get(name="Ana"))
    assert client.post(link, {"name": "Ana"}).status_code == 302


def test_an_empty_seat_is_not_handed_over_while_a_namesake_sits_at_the_table(table, client):
    seat = MemberFactory(campaign=table.campaign, name="Ana", user=None)
    client.post(f"{invite(table.gm)}again/", {"seat": seat.pk})
    assert "Someone else at the table is called Ana" in table.gm.refused(
        "answer-claim", SeatClaim.objects.get(), grant=""
    )


def test_the_gm_is_warned_of_a_claim_on_a_seat_that_is_online_or_has_a_password(table, client):
    client.post(f"{invite(table.gm)}again/", {"seat": table.ana.member.pk})
    assert "anyway" not in words(table.gm.get("dashboard"))
    presence.check_in(table.ana.member)
    table.ana.client.post("/account/", {"name": "Ana", "password": PASSWORD})
    banner = words(table.gm.get("dashboard"))
    assert "Ana is online now" in banner
    assert "Ana has a password" in banner


def test_whoever_is_given_such_a_seat_is_offered_a_sign_in_name_that_is_free(table, client):
    table.ana.client.post("/account/", {"name": "Ana", "password": PASSWORD})
    client.post(f"{invite(table.gm)}again/", {"seat": table.ana.member.pk})
    table.gm.do("answer-claim", SeatClaim.objects.get(), grant="")
    assert 'value="Ana 2"' in client.get("/account/").text
    assert "such as “Ana 2”" in client.post("/account/", {"name": "Ana", "password": PASSWORD}).text
    client.post("/account/", {"name": "Ana 2", "password": PASSWORD})
    seat = fresh(table.ana.member)
    assert (seat.name, seat.user.name, seat.user.username) == ("Ana", "Ana", "ana 2")
