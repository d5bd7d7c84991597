"""A marker goes into each kind of secret. Nothing that a player can get may hold one that isn't theirs."""

import json
import re
from contextlib import ExitStack

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from campaign.models import Entry, Page, Version
from characters.models import GmSide, Item, Spell
from rules.registry import SYSTEMS
from tests import wire
from tests.cast import Seat, Table, fresh, words
from tests.props import lay_props, picture
from tests.routes import ROUTES, request

# A blind roll's secret is a number, so its marker is a face that nothing else on a page shows.
BLIND = "d997: 613"
MARKER = re.compile(rf"SECRET-[\w-]+|{BLIND}")

ANAS = {"SECRET-ana-notes", "SECRET-ana-whisper", "SECRET-ana-roll", "SECRET-to-ana"}
GMS = {"SECRET-gm-chat", "SECRET-gm-roll", "SECRET-waiting", "SECRET-sealed", "SECRET-intended", BLIND}
GMS |= {"SECRET-lurker", "SECRET-tactics", "SECRET-saved", "SECRET-table", "SECRET-row"}
GMS |= {"SECRET-page", "SECRET-body", "SECRET-part", "SECRET-curse", "SECRET-stashed"}
GMS |= {"SECRET-old-body", "SECRET-old-part"}


def keep_secrets(table, dice):
    gm, ana = table.gm, table.ana
    ana.do("sheet-field", table.odile, field="private_notes", value="SECRET-ana-notes", base="")
    ana.do(
        "sheet-field", table.odile, field="private_notes", value="SECRET-ana-notes!", base="SECRET-ana-notes"
    )
    ana.say("SECRET-ana-whisper", to="gm")
    ana.say("d6 SECRET-ana-roll", to="gm")
    dice.load(613)
    ana.say("d997", to="blind")
    gm.say("SECRET-to-ana", to=f"player-{ana.member.pk}")
    gm.say("SECRET-gm-chat", to="gm")
    gm.say("d6 SECRET-gm-roll", to="gm")
    gm.do("add-creatures", line="SECRET-lurker, HP 9, hidden")
    gm.do("add-creatures", line="SECRET-saved, HP 9, hidden", save="on")
    lurker, guard = (table.campaign.creatures.get(name=name) for name in ("SECRET-lurker", "Guard"))
    gm.do("creature-field", guard.uid, field="note", value="SECRET-tactics", base="")
    gm.do("creature-field", guard.uid, field="hp", value="4", base="5")
    gm.do("harm-creature", lurker.uid, amount="1")
    if table.campaign.system.count_up:
        gm.do("plan", uid=lurker.uid, plan="Attack")
        gm.do("count", number=12)
    gm.do("save-table", title="SECRET-table", text="1 SECRET-row\n2 SECRET-row")
    gm.do("roll-table", table.campaign.tables.latest("pk").key, to="gm")
    if not table.campaign.system.count_up:
        gm.do("begin-conversation", npc="SECRET-lurker", to="gm")
    gm.do("new-page", title="SECRET-page")
    shared, secret = (table.campaign.pages.get(title=title) for title in ("Stair", "SECRET-page"))
    gm.do("page-field", secret.uid, field="body", value="SECRET-old-body", base="")
    gm.do("page-field", secret.uid, field="body", value="SECRET-body [[Stair]]", base="SECRET-old-body")
    gm.do("page-field", shared.uid, field="gm_body", value="SECRET-old-part", base="")
    gm.do("page-field", shared.uid, field="gm_body", value="SECRET-part", base="SECRET-old-part")
    gm.do("add-picture", secret.uid, file=picture())
    gm.do("item-field", table.odile.items.get(damage="d6"), field="gm_note", value="SECRET-curse", base="")
    gm.do(
        "item-field",
        table.campaign.items.get(character=None),
        field="gm_note",
        value="SECRET-stashed",
        base="",
    )
    for spell in Spell.objects.exclude(state="known"):
        gm.do("write-side", spell, field="text", value=f"SECRET-{spell.state}", base=spell.gm_side.text)


def everything_seen(seat, props):
    """The replies to every route, as a page and as a fragment, and to catching up from every entry."""
    replies = []
    for name in ROUTES.keys() - {"sign-out", "delete-account"}:
        for headers in ({}, {"HX-Request": "true"}):
            with transaction.atomic():
                replies.append(request(seat.client, name, props, headers=headers))
                transaction.set_rollback(True)
    for uid in Entry.objects.values_list("uid", flat=True):
        replies += [seat.get("catch-up", after=uid), seat.get("older", uid)]
    for page in Page.objects.all():
        replies.append(seat.get("page", page.uid))
    replies += [seat.get("versions", *text) for text in set(Version.objects.values_list("kind", "owner"))]
    replies += [
        seat.get("item", item, **part) for item in Item.objects.all() for part in ({}, {"fields": ""})
    ]
    replies += [seat.get(route, q="secret") for route in ("search", "log")]
    return "".join(f"{reply.headers}{reply.getvalue().decode(errors='replace')}" for reply in replies)


def markers(text):
    return set(MARKER.findall(text))


@pytest.fixture(params=SYSTEMS)
def table(db, request):
    return Table(
        system_key=request.param, house_rules={"spell_cards": "Yes"} if request.param == "house-rules" else {}
    )


@pytest.fixture
def props(table, dice):
    props = lay_props(table)
    keep_secrets(table, dice)
    return props


def test_pages_and_fragments_hold_only_the_viewers_own_secrets(table, props):
    assert markers(everything_seen(table.gm, props)) == ANAS | GMS
    assert markers(everything_seen(table.ana, props)) == ANAS
    assert markers(everything_seen(table.kit, props)) == set()
    table.outsider.table = table.gm.table
    assert markers(everything_seen(table.outsider, props)) == set()


def test_viewing_as_a_player_shows_just_what_they_see(table, props):
    table.gm.table = props["campaign_key"] = f"{table.campaign.pk}-as-{table.kit.member.pk}"
    assert markers(everything_seen(table.gm, props)) == set()


def test_sockets_carry_only_the_listeners_own_secrets(site, table, dice):
    start = lay_props(table)["uid"]
    anas = ANAS - {"SECRET-ana-notes"}
    gms = {"SECRET-gm-chat", "SECRET-gm-roll", "SECRET-lurker", "SECRET-table", "SECRET-row", BLIND}
    owed = {table.gm: anas | gms, table.ana: anas, table.kit: set()}
    with ExitStack() as stack:
        live = {seat: stack.enter_context(wire.listen(site, seat)) for seat in owed}
        for socket in live.values():
            wire.caught_up(socket)
        keep_secrets(table, dice)
        table.gm.say("That is all")
        for seat, own in owed.items():
            frames = wire.frames_until(live[seat], "That is all")
            late = wire.caught_up(stack.enter_context(wire.listen(site, seat, after=start)))
            assert markers("".join(frames)) == markers("".join(late)) == own
    # Kit isn't even told that something changed.
    assert [news for news in map(json.loads, frames[:-1]) if news.keys() - {"online"}] == []


def live_pages(table, seat):
    """Between them they have every panel that a player can see."""
    stair, sword = table.campaign.pages.get(title="Stair"), table.odile.items.get(damage="d6")
    routes = [("sheet", table.odile), ("history", table.odile), ("item", sword), ("page", stair.uid)]
    routes += [("party",), ("journal",), ("rules",), ("session", 1), ("dashboard",), ("tables",)]
    return [seat.get(*route) for route in routes]


def test_panels_on_a_socket_carry_only_the_listeners_own_secrets(site, table, dice):
    lay_props(table)
    if not table.campaign.system.count_up:
        table.gm.do("end-conversation")  # a secret one would take its place
    as_kit = Seat(table.gm.member)
    as_kit.table = f"{table.campaign.pk}-as-{table.kit.member.pk}"
    heard = {}
    with ExitStack() as stack:
        live = {
            seat: stack.enter_context(wire.listen(site, seat))
            for seat in (table.gm, table.ana, table.kit, as_kit)
        }
        for seat, socket in live.items():
            wire.watch(socket, *live_pages(table, seat))
        keep_secrets(table, dice)
        table.gm.say("That is all")
        for seat, socket in live.items():
            frames = wire.frames_until(socket, "That is all") + wire.settled(socket, seat)
            heard[seat] = "".join(frame for frame in frames if frame.startswith('{"panel"'))
    assert markers(heard[table.gm]) >= {"SECRET-ana-notes", "SECRET-waiting", "SECRET-tactics", "SECRET-part"}
    assert markers(heard[table.ana]) == {"SECRET-ana-notes"}
    # Kit isn't even told that something changed.
    assert heard[table.kit] == heard[as_kit] == ""


def test_a_socket_draws_a_player_nothing_that_they_could_not_fetch(site, table, props):
    with wire.listen(site, table.kit) as socket:
        for number, panel in enumerate(wire.panels_on(*live_pages(table, table.gm))):
            socket.send(json.dumps({"watch": number, "versions": "", **panel}))
        heard = "".join(wire.settled(socket, table.kit))
    assert "Odile" in heard
    assert markers(heard) == set()


def test_a_secret_leaves_no_trace_on_a_players_page(table, dice):
    lay_props(table)
    gm, kit, stair = table.gm, table.kit, table.campaign.pages.get(title="Stair")
    gm.do("page-field", stair.uid, field="body", value="See [[Secret-page]].", base="")
    gm.do("start-session")
    if not table.campaign.system.count_up:
        gm.do("end-conversation")  # a secret one would take its place

    def pages():
        plain = [kit.get(route) for route in ("party", "journal", "log", "luck", "sessions")]
        plain += [kit.get(route, table.odile) for route in ("sheet", "history")]
        return [
            reply.text
            for reply in (
                *plain,
                kit.get("page", stair.uid),
                kit.get("session", 2),
                kit.get("search", q="secret"),
            )
        ]

    before = pages()
    keep_secrets(table, dice)
    assert pages() == before


def test_a_picture_is_as_secret_as_its_place_until_it_is_shown(table, props):
    table.gm.client.post(table.gm.url("add-picture", props["page_uid"]) + "?secret", {"file": picture()})
    for secret in table.campaign.pictures.exclude(uid=props["picture_uid"]):
        assert secret.uid not in everything_seen(table.ana, props)
        assert (
            table.ana.get("picture", secret.uid).status_code
            == table.ana.post("show-picture", secret.uid).status_code
            == 404
        )
        table.gm.do("show-picture", secret.uid)
        assert table.ana.get("picture", secret.uid).status_code == 200


def test_a_gms_note_follows_its_item_and_no_player_can_write_one(table, props):
    sword = props["item_id"]
    table.ana.refused("item-field", sword, field="gm_note", value="", base="SECRET-curse")
    table.ana.refused("page-field", props["page_uid"], field="gm_body", value="", base="SECRET-part")
    table.ana.do("give-item", sword, to=table.bram.uid, how_many=1)
    assert table.bram.items.get().gm_note == "SECRET-curse"
    assert markers(everything_seen(table.kit, props)) == set()


def test_a_players_requests_never_load_the_gms_side(table, props):
    with CaptureQueriesContext(connection) as queries:
        everything_seen(table.ana, props)
    reads = [query["sql"] for query in queries if query["sql"].startswith("SELECT")]
    assert reads
    assert not [sql for sql in reads if GmSide._meta.db_table in sql]


def test_a_first_cast_that_holds_keeps_the_gms_side_secret(table, props, dice):
    table.gm.do("write-side", props["sealed"], field="modifier", value="30", base="0")
    table.ana.do("cast", table.odile, props["sealed"], way="cha")
    assert markers(everything_seen(table.ana, props)) == ANAS


def test_only_the_gm_gets_the_invite(table, props):
    props["token"] = "0"
    assert table.campaign.invite_token in everything_seen(table.gm, props)
    assert fresh(table.campaign).invite_token not in everything_seen(table.ana, props)


def test_a_blind_roll_hides_its_verdict_too(db, dice):
    table = Table()
    dice.load(6)
    table.ana.do("roll", table.odile, option="ordinary:Lore", to="blind")
    assert "Success" in table.gm.feed()[-1]
    assert "Success" not in words(table.ana.get("sheet", table.odile))


def test_a_whole_fight_gives_away_no_number_of_a_foes_and_no_hidden_name(db, dice):
    table = Table()
    props, gm = lay_props(table), table.gm
    gm.do("add-creatures", line="Ogre, HP 7331, AC 47, attack +43, d919, Alertness d20")
    gm.do("add-creatures", line="SECRET-lurker, HP 7331, AC 47, attack +43, d919, Alertness d30, hidden")
    ogre, lurker = (table.campaign.creatures.get(name=name) for name in ("Ogre", "SECRET-lurker"))
    dice.load(1, 1, *[2, 2] * 2, 20, 3)
    gm.do("next-round", round=0)
    for foe in (ogre, lurker):
        gm.do("creature-attack", foe.uid, aim=table.bram.uid, to="everyone")
        gm.do("apply-damage", Entry.objects.latest("pk").uid)
    table.ana.do("attack", props["item_id"], aim=ogre.uid, modifier=60, to="gm")
    gm.do("apply-damage", Entry.objects.latest("pk").uid)
    gm.do("reveal", Entry.objects.latest("pk").uid)
    gm.do("harm-creature", ogre.uid, amount="1")
    table.ana.refused("attack", props["item_id"], aim=lurker.uid, to="everyone")

    secrets = re.compile(rf"SECRET-lurker|{lurker.uid}|\b7331\b|AC 47|\+ ?43\b|\bd919\b|Alertness d30")
    assert len({found.replace(" ", "") for found in secrets.findall(everything_seen(gm, props))}) == 7
    assert not secrets.findall(everything_seen(table.ana, props))


def test_a_counted_fight_gives_away_no_number_of_a_foes(db, dice):
    table = Table(system_key="house-rules")
    props, gm = lay_props(table), table.gm
    gm.do("add-creatures", line="Ogre, HP 1, STR 87, armour 9, d919")
    ogre = table.campaign.creatures.get(name="Ogre")
    gm.do("plan-for-foes")
    gm.do("creature-attack", ogre.uid, to="everyone")
    gm.do("harm-creature", ogre.uid, amount="11")
    secrets = re.compile(r"STR 87|9 armour|\bd919\b|STR save, d6 \+ d12|d12: ")
    assert len(set(secrets.findall(everything_seen(gm, props)))) == 5
    assert not secrets.findall(everything_seen(table.ana, props))
