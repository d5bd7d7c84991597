import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from campaign.feed import reading
from campaign.live import hub
from campaign.web import limits
from tests import wire


def closes(socket):
    with pytest.raises(ConnectionClosed) as closed:
        wire.frames_until(socket, "nothing says this")
    return closed.value.rcvd.code


def test_a_roll_reaches_another_player(site, table, dice):
    with wire.listen(site, table.kit) as socket:
        wire.caught_up(socket)
        dice.load(17)
        table.ana.say("d20")
        assert "d20: 17" in wire.frames_until(socket, "entries")[-1]


def test_a_returning_page_gets_what_it_missed_once_and_in_order(site, table, monkeypatch):
    monkeypatch.setattr(reading, "CATCH_UP_SIZE", 3)
    last_seen, *missed = [table.ana.say(f"Line {n}").uid for n in range(9)]
    with wire.listen(site, table.kit, after=last_seen) as socket:
        assert wire.uids(wire.caught_up(socket)) == missed


def test_entries_announced_out_of_order_arrive_in_order(site, table, monkeypatch):
    with wire.listen(site, table.kit) as socket:
        wire.caught_up(socket)
        with monkeypatch.context() as patch:
            patch.setattr(hub, "publish", lambda *event: None)
            first, second = table.ana.say("First"), table.ana.say("Second")
        hub.deliver(table.campaign.pk, second)
        hub.deliver(table.campaign.pk, first)
        third = table.ana.say("Third")
        assert wire.uids(wire.frames_until(socket, "Third")) == [first.uid, second.uid, third.uid]


def test_the_socket_says_who_is_online(site, table):
    with wire.listen(site, table.gm) as socket, wire.listen(site, table.ana):
        online = json.loads(wire.frames_until(socket, "Ana")[-1])["online"]
    assert [person["name"] for person in online] == ["Morgan", "Ana"]


def test_removal_cuts_the_socket_and_it_cannot_come_back(site, table):
    with wire.listen(site, table.kit) as socket:
        wire.caught_up(socket)
        table.gm.do("remove-member", table.kit.member)
        assert closes(socket) == 1012
    with pytest.raises(InvalidStatus), wire.listen(site, table.kit):
        pass


def test_signing_out_cuts_the_socket(site, table):
    with wire.listen(site, table.gm) as socket:
        wire.caught_up(socket)
        table.gm.client.post("/sign-out/")
        assert closes(socket) == 1012


def test_a_seat_has_only_so_many_sockets(site, table, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS_A_SEAT", 1)
    with wire.listen(site, table.kit) as socket:
        wire.caught_up(socket)
        with pytest.raises(InvalidStatus), wire.listen(site, table.kit):
            pass


def test_an_outsider_and_a_player_posing_as_another_get_no_socket(site, table):
    table.outsider.table = table.gm.table
    table.kit.table = f"{table.gm.table}-as-{table.ana.member.pk}"
    for seat in (table.outsider, table.kit):
        with pytest.raises(InvalidStatus), wire.listen(site, seat):
            pass


@pytest.mark.parametrize("origin", ["http://127.0.0.1:1", "https://example.org", "null"])
def test_a_page_from_another_site_or_port_gets_no_socket(site, table, origin):
    with pytest.raises(InvalidStatus), wire.listen(site, table.gm, Origin=origin):
        pass
    with wire.listen(site, table.gm, Origin=site) as socket:
        assert wire.caught_up(socket)


def test_a_password_changed_by_another_process_cuts_the_socket(site, table, monkeypatch):
    monkeypatch.setattr("campaign.live.socket.RECHECK_SECONDS", 0.05)
    with wire.listen(site, table.gm) as socket, wire.listen(site, table.kit) as bystander:
        wire.caught_up(socket)
        table.gm.member.user.set_password("a new password")
        table.gm.member.user.save()
        assert closes(socket) == 1012
        table.ana.say("Still here")
        assert wire.frames_until(bystander, "Still here")
