"""Every route, as everyone who might try it."""

import pytest
from django.apps import apps
from django.db import transaction
from django.test import Client

from tests.cast import Table
from tests.props import lay_props
from tests.routes import ACCOUNTS, ANYONE, GM, KEEPER, ROUTES, TABLE, request, url_map

AT_A_TABLE = [name for name, route in ROUTES.items() if route.open_to in (TABLE, KEEPER, GM)]


@pytest.fixture
def props(table):
    return lay_props(table)


def everything_stored():
    ours = [
        model for app in ("campaign", "characters", "play") for model in apps.get_app_config(app).get_models()
    ]
    return {model: list(model.objects.order_by("pk").values_list()) for model in ours}


def let_in(client, name, props):
    with transaction.atomic():
        response = request(client, name, props)
        transaction.set_rollback(True)
    return response.status_code < 400 and "/sign-in/" not in response.get("Location", "")


def turned_away(client, name, props):
    """The status that they got, having changed nothing."""
    before = everything_stored()
    response = request(client, name, props)
    assert everything_stored() == before
    return response.status_code


def test_every_route_is_known_here():
    assert url_map().keys() == ROUTES.keys()


def test_whatever_names_a_table_is_closed_to_strangers():
    assert {name for name, arguments in url_map().items() if "campaign_key" in arguments} == set(AT_A_TABLE)


@pytest.mark.parametrize("name", AT_A_TABLE)
def test_a_route_at_a_table_lets_in_only_those_it_is_for(db, name):
    table = Table(system_key=ROUTES[name].system)
    props = lay_props(table, in_a_round=name != "rest")
    open_to = ROUTES[name].open_to
    assert let_in(table.gm.client, name, props)
    for seat, allowed in ((table.ana, (TABLE, KEEPER)), (table.kit, (TABLE,))):
        if open_to in allowed:
            assert let_in(seat.client, name, props)
        else:
            assert turned_away(seat.client, name, props) == (404 if open_to is GM else 403)
    assert turned_away(table.outsider.client, name, props) == 404
    assert turned_away(Client(), name, props) == 302

    # Being a GM elsewhere reaches none of this table's things.
    if set(url_map()[name]) - {"campaign_key", "kind"}:
        assert turned_away(table.outsider.client, name, props | {"campaign_key": table.outsider.table}) == 404

    as_ana = props | {"campaign_key": f"{table.campaign.pk}-as-{table.ana.member.pk}"}
    assert turned_away(table.kit.client, name, as_ana) == 404
    if ROUTES[name].method == "post":
        assert turned_away(table.gm.client, name, as_ana) == 403
    else:
        assert let_in(table.gm.client, name, as_ana) == (open_to is not GM)


@pytest.mark.parametrize("name", [name for name in ROUTES if name not in AT_A_TABLE])
def test_a_route_outside_the_tables_asks_for_a_sign_in_if_it_should(table, props, name):
    table.outsider.member.campaign.members.update(role="gm")  # an owner can't delete their account
    assert let_in(table.outsider.client, name, props)
    assert ROUTES[name].open_to is (ANYONE if let_in(Client(), name, props) else ACCOUNTS)


def test_opening_a_link_changes_nothing(table, props):
    before = everything_stored()
    for name, route in ROUTES.items():
        for client in (Client(), table.gm.client):
            client.post = client.get
            assert (request(client, name, props).status_code == 405) == (route.method == "post"), name
    assert everything_stored() == before


def test_no_action_is_taken_without_the_csrf_token(table, props):
    table.gm.client.handler.enforce_csrf_checks = True
    for name in [name for name, route in ROUTES.items() if route.method == "post"]:
        assert turned_away(table.gm.client, name, props) == 403, name


def test_only_its_owner_restores_or_purges_a_deleted_campaign(table, props):
    assert turned_away(table.gm.client, "campaign-bin", props) == 404
