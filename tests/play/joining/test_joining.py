import pytest
from django.test import Client

from campaign.models import Member, SeatClaim
from characters.models import Character
from tests.cast import fresh, words


@pytest.fixture
def invite(table):
    return f"/join/{table.campaign.invite_token}/"


def test_a_name_is_all_it_takes_to_get_a_playable_character(table, invite, client):
    page = client.post(invite, {"name": "Jo"}, follow=True)
    character = Character.objects.get(player__name="Jo")
    assert character.name in words(page)
    assert character.items.count() == 8
    assert not character.items.filter(zone="not-carried").exists()


def test_a_newcomer_may_build_instead(table, invite, client):
    assert "What are you good at?" in words(client.post(invite, {"name": "Jo", "build": ""}, follow=True))
    assert not Character.objects.filter(player__name="Jo").exists()


def test_a_name_that_has_a_seat_points_to_the_way_back(table, invite, client):
    assert "already has a seat" in words(client.post(invite, {"name": "ana "}))
    assert table.campaign.members.count() == 3


def test_a_member_who_opens_the_invite_goes_to_their_sheet(table, invite):
    assert table.ana.client.get(invite, follow=True).wsgi_request.path == table.ana.url("sheet", table.odile)


def test_one_account_plays_in_many_campaigns(table, invite):
    table.outsider.client.post(invite, {"name": "Out"})
    home = words(table.outsider.client.get("/"))
    assert "The Red Marches" in home
    assert "Elsewhere" in home


def test_one_tap_from_the_gm_moves_the_seat_and_not_the_account(table, invite, client):
    old_account = table.ana.member.user
    waiting = client.post(f"{invite}again/", {"seat": table.ana.member.pk}, follow=True)
    claim = SeatClaim.objects.get()
    assert claim.code in words(waiting)
    assert f"Their screen shows {claim.code}" in words(table.gm.get("dashboard"))
    assert client.get(table.ana.url("party")).status_code == 404

    table.gm.do("answer-claim", claim, grant="")
    assert client.get(f"{invite}waiting/", follow=True).wsgi_request.path == table.ana.url(
        "sheet", table.odile
    )
    assert fresh(table.ana.member).user != old_account
    assert table.ana.get("party").status_code == 404


def test_a_claim_that_is_turned_away_changes_nothing(table, invite, client):
    client.post(f"{invite}again/", {"seat": table.ana.member.pk})
    table.gm.do("answer-claim", SeatClaim.objects.get(), refuse="")
    assert "wasn’t handed over" in words(client.get(f"{invite}waiting/"))
    assert table.ana.get("party").status_code == 200


def test_a_gms_seat_cannot_be_claimed(table, invite):
    assert Client().post(f"{invite}again/", {"seat": table.gm.member.pk}).status_code == 422
    assert not SeatClaim.objects.exists()


def test_resetting_the_invite_drops_the_old_link_and_its_claims(table, invite, client):
    client.post(f"{invite}again/", {"seat": table.ana.member.pk})
    table.gm.do("reset-invite")
    assert "no longer works" in words(client.post(invite, {"name": "Jo"}))
    assert not SeatClaim.objects.exists()


def test_an_empty_seat_can_be_asked_for_even_if_its_character_is_dead(table):
    table.gm.do("put-away", table.odile, dead="")
    Member.objects.filter(pk=table.ana.member.pk).update(user=None)
    assert "Are you Ana?" in words(Client().get(f"/join/{table.campaign.invite_token}/"))
    assert "invite link. Ana Remove" in words(table.gm.get("members"))
