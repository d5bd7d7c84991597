import pytest
from django.test import Client

from campaign.models import Campaign
from characters.models import Spell
from frankensheet import demos
from tests.cast import words


def test_one_click_makes_the_visitor_the_gm_of_a_campaign_with_cards_in_every_state(db, client):
    dashboard = words(client.post("/demo/", follow=True))
    assert "Odile Varga" in dashboard
    assert "Only you see this" in dashboard
    assert set(Spell.objects.values_list("state", flat=True)) == {"waiting", "sealed", "intended", "twisted"}


def test_each_visitor_gets_a_demo_of_their_own(db, client):
    client.post("/demo/")
    Client().post("/demo/")
    assert [client.get(demo.get_absolute_url()).status_code for demo in Campaign.objects.order_by("pk")] == [
        302,
        404,
    ]


@pytest.mark.parametrize("system", demos.STORIES)
def test_each_demo_opens_in_the_middle_of_an_encounter(db, client, system):
    assert "Round 2" in words(client.post("/demo/", {"system": system}, follow=True))
    assert Campaign.objects.get().system_key == system
