"""Several processes at one table."""

import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import psutil
import pytest
from django.db import connection, transaction
from websockets.exceptions import ConnectionClosed, InvalidStatus

from bench.visitor import DEADLINE, Visitor
from campaign.models import Campaign, Member
from frankensheet.web import outages
from tests import wire
from tests.cast import fresh
from tests.faults.test_outages import says
from tests.processes import eventually


def ask(query):
    with connection.cursor() as cursor:
        cursor.execute(query)
        return cursor.fetchall()


def is_closed(socket):
    with pytest.raises(ConnectionClosed) as closed:
        wire.frames_until(socket, "nothing says this")
    return closed.value.rcvd.code == 1012


def hears_live(listen_at, speak_at, table):
    """A page may be sent round again while its server's relay is coming back."""

    def attempt():
        try:
            with wire.listen(listen_at, table.kit) as socket:
                wire.caught_up(socket)
                line = f"Live {table.campaign.entries.count()}"
                assert says(speak_at, table.ana, line).status == 204
                return wire.frames_until(socket, line)
        except ConnectionClosed:
            return None

    return eventually(attempt)


def test_two_servers_share_entries_signals_presence_and_removal(launch, table):
    north, south = launch().url, launch().url
    gm = wire.visitor(north, table.gm)
    with wire.listen(south, table.kit) as kit, wire.listen(north, table.ana) as ana:
        online = json.loads(wire.frames_until(kit, '"Ana"')[-1])["online"]
        assert [person["name"] for person in online] == ["Ana", "Kit"]
        wire.frames_until(ana, '"Kit"')
        wire.watch(kit, table.kit.get("sheet", table.bram))

        gm.post(table.gm.url("say"), line="A secret", to="gm")
        gm.post(table.gm.url("reset-invite"))  # changes nothing that Kit sees
        gm.post(table.gm.url("adjust", table.bram), counter="gold", amount=1, sign=1)
        heard = "".join(wire.frames_until(kit, 'value=\\"601'))
        assert "secret" not in heard
        assert heard.count('"panel"') == 1

        start = table.gm.say("Begin")
        wire.frames_until(kit, "Begin")
        burst = [partial(says, site, table.ana, f"Line {n}") for n, site in enumerate([north, south] * 10)]
        assert {reply.status for reply in wire.at_once(burst)} == {204}
        says(north, table.ana, "That is all")
        stored = table.campaign.entries.filter(sequence__gt=start.sequence).order_by("sequence")
        assert wire.uids(wire.frames_until(kit, "That is all")) == [entry.uid for entry in stored]

        wire.visitor(north, table.gm).post(table.gm.url("remove-member", table.kit.member))
        assert is_closed(kit)
    with pytest.raises(InvalidStatus), wire.listen(south, table.kit):
        pass


def test_a_server_that_loses_its_listening_connection_has_its_pages_catch_up(launch, table):
    north, south = launch().url, launch().url
    last_seen = table.gm.say("Before")
    with wire.listen(south, table.kit, last_seen.uid) as socket:
        wire.caught_up(socket)
        ask("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name LIKE '%relay'")
        assert says(north, table.ana, "In the gap").status == 204
        assert is_closed(socket)
    assert hears_live(south, north, table)
    with wire.listen(south, table.kit, last_seen.uid) as socket:
        assert "In the gap" in "".join(wire.caught_up(socket))


def test_a_restart_of_postgresql_is_named_and_play_resumes(launch, table, settings):
    north, south = launch().url, launch().url
    assert hears_live(south, north, table)
    connection.close()
    settings.CLUSTER.stop()
    try:
        reply = says(north, table.ana, "During")
        page = Visitor(south, {"Cookie": wire.visitor(south, table.kit).headers["Cookie"]}).get("/")
    finally:
        settings.CLUSTER.start()
    assert (reply.status, reply.text) == (503, outages.UNREACHABLE.advice)
    assert (page.status, outages.UNREACHABLE.title in page.text) == (503, True)
    assert [says(site, table.ana, "During").status for site in [north, south] * 4] == [204] * 8
    assert hears_live(south, north, table)
    assert sum("During" in entry for entry in table.kit.feed()) == 1


def test_workers_share_a_sign_up_link_are_replaced_and_die_with_their_parent(launch):
    server = launch("--workers", "2", "--public-url", "https://table.example.org")
    link = server.printed("To sign up").replace("/?", "/sign-up/?")

    def workers():
        children = psutil.Process(server.process.pid).children()
        return [c for c in children if c.status() != "zombie" and "spawn_main" in " ".join(c.cmdline())]

    first, second = workers()
    for resting in (first, second):
        resting.suspend()
        try:
            assert Visitor(server.url).get(link).status == 200
        finally:
            resting.resume()
    first.kill()
    first.wait(DEADLINE)  # or it could vanish while the workers are being listed
    eventually(lambda: len(workers()) == 2)
    server.kill()
    server.start()
    assert Visitor(server.url).get(link).status == 403


def waits_behind(change, act):
    """What becomes of an action that is already waiting for the lock when `change` commits."""
    with ThreadPoolExecutor() as pool:
        with transaction.atomic():
            list(Campaign.objects.select_for_update())
            change()
            waiting = pool.submit(act)
            eventually(lambda: ask("SELECT 1 FROM pg_locks WHERE NOT granted"))
        return waiting.result()


def test_an_action_that_waited_for_the_lock_sees_that_its_seat_is_gone(site, table):
    remove = partial(Member.objects.filter(pk=table.kit.member.pk).update, user=None)
    assert waits_behind(remove, partial(says, site, table.kit, "Still here")).status == 404


def test_an_action_that_waited_for_the_lock_sees_that_it_is_no_longer_a_gms(site, table):
    demote = partial(Member.objects.filter(pk=table.gm.member.pk).update, role="player")
    act = partial(wire.visitor(site, table.gm).post, table.gm.url("reset-invite"))
    assert waits_behind(demote, act).status == 404


def test_an_action_that_waited_for_the_lock_sees_the_campaign_as_it_now_is(site, table):
    rename = partial(Campaign.objects.update, name="Theirs")
    fields = {"field": "name", "value": "Mine", "base": table.campaign.name}
    act = partial(wire.visitor(site, table.gm).post, table.gm.url("rename-campaign"), **fields)
    assert waits_behind(rename, act).status == 409
    assert fresh(table.campaign).name == "Theirs"
