"""Open pages are sent their panels as those change."""

import json

import pytest
from django.db import transaction

from campaign.live import hub, parts, watching
from campaign.live.topics import CAMPAIGN
from rules.registry import SYSTEMS
from tests import wire
from tests.campaign.live.test_socket import closes
from tests.cast import Table
from tests.props import lay_props
from tests.routes import ROUTES, request


def drawn(frames):
    return "".join(json.loads(frame).get("html", "") for frame in frames)


def test_a_known_part_is_left_empty_and_a_changed_one_is_sent_with_its_own_parts():
    def sheet(hp):
        boxes = f'<b data-part id="hp"><b>{hp}</b></b><b data-part id="xp"><b>0</b></b>'
        return parts.with_versions(f'<p data-part id="stats">{boxes}</p><p data-part id="notes">Long</p>')

    sent = parts.without(sheet(7), parts.versions(sheet(8)))
    assert "<b>7</b>" in sent
    assert sent.count("data-same") == 2
    assert "<b>0</b>" not in sent
    assert "Long" not in sent


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_tap_sends_each_screen_what_changed_and_little_else(site, system):
    table = Table(system_key=system)
    lay_props(table)
    table.odile.spells.all().delete()  # in The House Rules, each card shows its price in HP
    with wire.listen(site, table.gm) as gm, wire.listen(site, table.ana) as ana:
        wire.watch(gm, table.gm.get("dashboard"))
        wire.watch(ana, table.ana.get("sheet", table.odile))
        table.ana.do("adjust", table.odile, counter="hp", amount=1, sign=-1)
        for socket, seat, news in ((gm, table.gm, "7/8"), (ana, table.ana, 'value="7"')):
            frames = wire.frames_until(socket, '"panel"') + wire.settled(socket, seat)
            assert news in drawn(frames)
            assert len("".join(frames).encode()) < 3000


def test_a_page_hears_of_a_change_made_while_it_loaded(site, table):
    page = table.kit.get("sheet", table.bram)
    table.kit.do("adjust", table.bram, counter="gold", amount=1, sign=1)
    with wire.listen(site, table.kit) as socket:
        for number, panel in enumerate(wire.panels_on(page)):
            socket.send(
                json.dumps({"watch": number, "versions": " ".join(parts.versions(page.text)), **panel})
            )
        sent = drawn(wire.settled(socket, table.kit))
    assert 'value="601"' in sent
    assert "Private notes" not in sent


@pytest.mark.parametrize(
    "frame", ["Hello", "[" * 9000, '{"watch": 1}', {"url": "/account/"}, {"url": "/t/0/party/"}]
)
def test_a_socket_that_is_told_nonsense_closes(site, table, frame):
    if isinstance(frame, dict):
        frame = json.dumps({"watch": 1, "topics": "", "versions": "", **frame})
    with wire.listen(site, table.kit) as socket:
        socket.send(frame)
        assert closes(socket) == 1012


def test_a_page_watches_only_so_many_panels(site, table):
    with wire.listen(site, table.kit) as socket:
        for number in range(watching.MOST_PANELS + 1):
            socket.send(
                json.dumps({"watch": number, "url": table.kit.url("party"), "topics": "", "versions": ""})
            )
        assert closes(socket) == 1012


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_action_announces_each_panel_that_it_changes(db, system, monkeypatch):
    table = Table(system_key=system)
    props, gm = lay_props(table), table.gm
    routes = [("sheet", table.odile), ("history", table.odile), ("item", props["item_id"]), ("session", 1)]
    routes += [("page", props["page_uid"]), ("creature", props["creature_uid"])]
    routes += [(name,) for name in ("dashboard", "party", "journal", "sessions", "rules", "amend-rules")]
    routes += [(name,) for name in ("tables", "members", "settings", "build")]
    panels = wire.panels_on(*(gm.get(*route) for route in routes))

    def draw(panel):
        return gm.client.get(panel["url"], headers={"HX-Request": "true"}).text

    before, announced, missed = [draw(panel) for panel in panels], set(), []
    monkeypatch.setattr(
        hub, "publish", lambda campaign_id, event: announced.update(getattr(event, "topics", ()))
    )
    for name, route in ROUTES.items():
        if (route.method, route.system) != ("post", system) or name in ("sign-out", "delete-account"):
            continue
        announced.clear()
        with transaction.atomic():
            request(gm.client, name, props, headers={"HX-Request": "true"})
            for panel, html in zip(panels, before, strict=True):
                if announced.isdisjoint([CAMPAIGN, *panel["topics"].split()]) and draw(panel) != html:
                    missed.append((name, panel["url"]))
            transaction.set_rollback(True)
    assert missed == []
