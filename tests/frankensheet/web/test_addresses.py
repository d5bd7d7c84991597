from django.urls import reverse

from tests.props import lay_props
from tests.routes import ROUTES, url_map

NUMBERS = ("_id", "number")


def test_a_number_too_large_for_any_row_is_not_found_on_every_route(table):
    props, tried = lay_props(table), []
    for name, arguments in url_map().items():
        for number in (argument for argument in arguments if argument.endswith(NUMBERS)):
            values = {argument: props.get(argument, 1) for argument in arguments} | {number: int("9" * 30)}
            send = getattr(table.gm.client, ROUTES[name].method)
            assert send(reverse(name, kwargs=values)).status_code == 404, name
            tried.append(name)
    assert "campaign-bin" in tried
