"""Many hands on one thing at one moment, against the real server."""

from functools import partial

from campaign.models import Entry, Member
from characters.models import Character, Spell
from tests import wire
from tests.cast import fresh
from tests.factories import ItemFactory, SpellFactory


def posts(site, seat, url, times=1, **fields):
    return [partial(wire.visitor(site, seat).post, url, **fields) for _ in range(times)]


def statuses(acts):
    return sorted(reply.status for reply in wire.at_once(acts))


def test_twenty_first_casts_roll_once(site, table):
    spell = SpellFactory(character=table.odile)
    url = table.ana.url("cast", table.odile, spell)
    assert statuses(posts(site, table.ana, url, 10) + posts(site, table.gm, url, 10)) == [204] * 20
    assert Entry.objects.filter(kind__contains="cast").count() == fresh(spell).casts == 1


def test_a_retried_roll_rolls_once(site, table):
    url = table.ana.url("roll", table.odile)
    assert (
        statuses(posts(site, table.ana, url, 8, key="k", option="ordinary:Lore", to="everyone")) == [204] * 8
    )
    assert Entry.objects.filter(kind="check").count() == 1


def test_a_retried_spell_is_paid_for_once(site, table):
    SpellFactory(character=table.odile)
    url = table.ana.url("make-spell", table.odile)
    assert statuses(posts(site, table.ana, url, 8, key="k", name="Door", intent="A door.")) == [204] * 8
    assert (fresh(table.odile).gold, Spell.objects.count()) == (350, 2)


def test_two_spells_cannot_spend_the_same_gold(site, table):
    SpellFactory(character=table.odile)
    url = table.ana.url("make-spell", table.odile)
    assert statuses(posts(site, table.ana, url, 4, name="Door", intent="A door.")) == [204, 204, 422, 422]
    assert fresh(table.odile).gold == 100


def test_a_retried_creation_leads_to_the_same_character(site, table):
    replies = wire.at_once(posts(site, table.ana, table.ana.url("create-character"), 6, key="k"))
    assert len({reply.headers["HX-Redirect"] for reply in replies}) == 1
    assert Character.objects.count() == 3


def test_a_join_sent_twice_seats_one_player_and_signs_both_replies_in(site, table):
    tabs = [wire.visitor(site, table.ana) for _ in range(4)]
    for tab in tabs:
        del tab.cookies["frankensheet_session"]
    url = f"/join/{table.campaign.invite_token}/"
    wire.at_once([partial(tab.post, url, key="k", name="Jo") for tab in tabs])
    assert (
        Member.objects.filter(name="Jo").count() == Character.objects.filter(player__name="Jo").count() == 1
    )
    assert [tab.get(table.ana.url("party")).status for tab in tabs] == [200] * 4


def test_two_moves_cannot_share_the_last_slot(site, table):
    ItemFactory.create_batch(3, character=table.odile)
    loose = ItemFactory.create_batch(6, character=table.odile, zone="not-carried")
    moves = [posts(site, table.ana, table.ana.url("move-item", item), zone="ready")[0] for item in loose]
    assert statuses(moves) == [204] + [422] * 5
    assert table.odile.items.filter(zone="ready").count() == 4


def test_changes_to_one_counter_all_count(site, table):
    url = table.ana.url("adjust", table.odile)
    assert statuses(posts(site, table.ana, url, 20, counter="gold", amount=5, sign=-1)) == [204] * 20
    assert fresh(table.odile).gold == 500


def test_edits_to_different_fields_all_win(site, table):
    url = table.ana.url("sheet-field", table.odile)
    edits = [("pluck", "3", "+1"), ("attack", "4", "+1"), ("notes", "Wet", ""), ("level", "2", "1")]
    wire.at_once([posts(site, table.ana, url, field=f, value=v, base=b)[0] for f, v, b in edits])
    odile = fresh(table.odile)
    assert (odile.stats["pluck"], odile.stats["attack"], odile.notes, odile.level) == (3, 4, "Wet", 2)


def test_every_socket_hears_a_burst_in_the_stored_order(site, table):
    with wire.listen(site, table.kit) as socket:
        wire.caught_up(socket)
        wire.at_once(posts(site, table.ana, table.ana.url("say"), 30, line="d6", to="everyone"))
        table.gm.say("That is all")
        stored = table.campaign.entries.order_by("sequence").values_list("uid", flat=True)
        assert wire.uids(wire.frames_until(socket, "That is all")) == list(stored)[1:]


def test_two_players_grabbing_one_item_never_duplicate_it(site, table):
    table.gm.do("find-loot", items="Crown")
    url = table.ana.url("give-item", table.campaign.items.get())
    grabs = [
        posts(site, seat, url, 3, from_stash="", to=character.uid)
        for seat, character in ((table.ana, table.odile), (table.kit, table.bram))
    ]
    assert statuses(grabs[0] + grabs[1]) == [204] + [422] * 5
    assert table.campaign.items.get().character
