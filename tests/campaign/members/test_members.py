import pytest

from campaign.models import Role
from tests.cast import Seat, fresh, words
from tests.factories import MemberFactory


@pytest.fixture
def sam(table):
    """A player with a password."""
    return Seat(MemberFactory(campaign=table.campaign, name="Sam", user__guest=False))


def test_a_removed_member_is_out_and_the_invite_is_new_but_their_character_stays(table):
    table.gm.do("remove-member", table.kit.member)
    assert table.kit.get("party").status_code == 404
    assert table.kit.client.get(f"/join/{table.campaign.invite_token}/").status_code == 404
    assert "Bram" in words(table.ana.get("party"))


def test_a_co_gm_needs_a_password(table, sam):
    assert "needs a password" in table.gm.refused("change-role", table.ana.member, role="gm")
    table.gm.do("change-role", sam.member, role="gm")
    assert sam.get("dashboard").status_code == 200


def test_a_co_gm_cannot_unseat_the_owner_or_appoint_anyone(table, sam):
    table.gm.do("change-role", sam.member, role="gm")
    assert "owner can’t be removed" in sam.refused("remove-member", table.gm.member)
    assert sam.post("change-role", sam.member, role="owner").status_code == 403


def test_passing_the_campaign_on_leaves_one_owner(table, sam):
    assert "always has an owner" in table.gm.refused("change-role", table.gm.member, role="player")
    table.gm.do("change-role", sam.member, role="owner")
    assert (fresh(table.gm.member).role, fresh(sam.member).role) == (Role.GM, Role.OWNER)


@pytest.mark.parametrize(
    ("setting", "link", "warning"),
    [
        ({}, "http://127.0.0.1:8000/join/", "only on this computer"),
        (
            {"NETWORK_URL": "http://192.168.1.5:8000"},
            "http://192.168.1.5:8000/join/",
            "only on your own network",
        ),
        ({"PUBLIC_URL": "https://table.example.org"}, "https://table.example.org/join/", None),
    ],
)
def test_the_invite_page_says_how_far_its_link_reaches(table, settings, setting, link, warning):
    for name, value in setting.items():
        setattr(settings, name, value)
    page = table.gm.client.get(table.gm.url("members"), headers={"Host": "127.0.0.1:8000"}).text
    assert link in page
    assert warning in page if warning else "works only" not in page
