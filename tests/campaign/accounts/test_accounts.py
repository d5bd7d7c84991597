import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from campaign.accounts import sign_ups
from campaign.models import Campaign, SignInLink, User
from tests.cast import fresh
from tests.factories import PASSWORD


def device_link(seat):
    return re.search(r'value="http://testserver([^"]+)"', seat.client.post("/account/device-link/").text)[1]


def sign_in(name, password, **options):
    return Client(**options).post("/sign-in/", {"username": name, "password": password})


def test_a_gm_signs_up_founds_a_campaign_and_gets_an_invite(db, client):
    page = client.post("/sign-up/", {"name": "Morgan", "password": PASSWORD}, follow=True)
    page = client.post(page.wsgi_request.path, {"name": "Ash", "system_key": "frankenrules"}, follow=True)
    assert f"/join/{Campaign.objects.get().invite_token}/" in page.text
    assert 'class="qr"' in page.text
    assert client.session.get_expiry_age() > timedelta(days=365).total_seconds()


@pytest.mark.parametrize(
    ("name", "password", "cause"),
    [
        (" MORGAN ", PASSWORD, "name is taken"),
        ("Sam", "short", "too short"),
        ("Sam", "password", "too common"),
    ],
)
def test_a_refused_sign_up_says_why_and_keeps_the_name(table, client, name, password, cause):
    page = client.post("/sign-up/", {"name": name, "password": password})
    assert cause in page.text
    assert f'value="{name}"' in page.text


def test_signing_in_forgives_a_phones_capitals_and_spaces(table):
    assert sign_in("MORGAN ", PASSWORD).status_code == 302
    assert "don’t match" in sign_in("Morgan", "wrong").text


def test_wrong_passwords_lock_out_one_name_and_not_the_whole_wifi(table):
    for attempt in range(10):
        sign_in("Morgan" if attempt % 2 else "MORGAN", "wrong")
    assert "Too many tries" in sign_in("morgan", PASSWORD).text
    assert sign_in("Outsider", PASSWORD).status_code == 302


def test_a_device_link_signs_in_one_browser_and_only_by_its_button(table):
    link, phone = device_link(table.ana), Client()
    assert "Sign in as Ana" in phone.get(link).text
    assert phone.get(table.ana.url("party")).status_code == 302
    phone.post(link)
    assert phone.get(table.ana.url("party")).status_code == 200
    assert Client().post(link).status_code == 404


def test_a_device_link_expires_and_is_not_stored(table):
    link = device_link(table.ana)
    assert link.split("/")[-2] not in str(SignInLink.objects.values().get())
    SignInLink.objects.update(expires_at=timezone.now())
    assert "This link is spent" in Client().post(link).text


def test_a_guest_who_sets_a_password_stays_signed_in_everywhere(table):
    phone = Client()
    phone.post(device_link(table.ana))
    table.ana.client.post("/account/", {"name": "Ana", "password": PASSWORD})
    assert not fresh(table.ana.member.user).is_guest
    assert phone.get(table.ana.url("party")).status_code == 200
    assert sign_in("ana", PASSWORD).status_code == 302


@pytest.mark.parametrize("path", ["/sign-up/", "/demo/"])
def test_once_exposed_signing_up_takes_the_hosts_link(db, client, settings, path):
    settings.EXPOSED = True
    fields = {"name": "Sam", "password": PASSWORD}
    assert (
        client.post(path, fields).status_code == client.post(f"{path}?pass=guess", fields).status_code == 403
    )
    assert not User.objects.exists()
    assert settings.SIGN_UP_PASS not in client.get("/").text
    assert path + sign_ups.query() in client.get("/" + sign_ups.query()).text
    assert client.post(path + sign_ups.query(), fields).status_code == 302


def test_a_tunnel_that_was_not_mentioned_still_closes_sign_ups(db, client):
    assert client.get("/sign-up/", headers={"X-Forwarded-For": "203.0.113.9"}).status_code == 403


def test_the_host_can_open_sign_ups(db, client, settings):
    settings.EXPOSED = settings.OPEN_SIGN_UPS = True
    assert client.get("/sign-up/").status_code == 200


def test_signing_out_withdraws_ones_sign_in_links_and_nobody_elses(table):
    link, kits = device_link(table.ana), device_link(table.kit)
    table.ana.client.post("/sign-out/")
    assert [Client().post(each).status_code for each in (link, kits)] == [404, 302]


def test_a_new_name_leaves_the_sign_in_name_alone(table):
    page = table.gm.client.post(
        "/account/", {"form": "name", "name": "Mo", "username": "morgan"}, follow=True
    )
    assert "You sign in as <b>morgan</b>" in page.text
    assert fresh(table.gm.member).name == "Mo"
    assert [sign_in(name, PASSWORD).status_code for name in ("Morgan", "Mo")] == [302, 200]


def test_the_sign_in_name_has_a_field_of_its_own(table):
    change = {"form": "name", "name": "Morgan"}
    assert (
        "Another account signs in as"
        in table.gm.client.post("/account/", change | {"username": "Outsider"}).text
    )
    table.gm.client.post("/account/", change | {"username": "Mo"})
    assert fresh(table.gm.member).name == "Morgan"
    assert [sign_in(name, PASSWORD).status_code for name in ("Morgan", "Mo")] == [200, 302]
