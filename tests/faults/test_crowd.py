"""Twenty people act at random on one campaign, over connections that keep dropping."""

import random
import secrets
import socket
from collections import Counter
from contextlib import suppress
from http.client import HTTPConnection

from django.db import connection
from django.db.models import Sum

from characters.models import Character, Item, Stash
from tests import wire
from tests.cast import Seat
from tests.factories import CharacterFactory, ItemFactory, MemberFactory

CLIENTS, TURNS = 20, 30
ZONES = ["ready", "pockets", "stored", "not-carried"]


class Dropping(HTTPConnection):
    """The request goes out, and the line is cut before any reply."""

    def getresponse(self):
        self.close()
        raise ConnectionResetError


class Client:
    def __init__(self, site, seat, character, party, cursor, seed):
        self.site, self.seat, self.character, self.party = site, seat, character, party
        self.chance = random.Random(seed)
        self.cursor, self.heard = cursor, []
        self.outcomes = Counter()

    def play(self):
        turns = 0
        while turns < TURNS:
            with wire.listen(self.site, self.seat, self.cursor) as line:
                for _ in range(min(self.chance.randint(1, 6), TURNS - turns)):
                    turns += 1
                    self.act()
                # Some of what has arrived is read, and the rest is lost with the line.
                with suppress(TimeoutError):
                    for _ in range(self.chance.randint(0, 60)):
                        self.hear([line.recv(0)])
                line.socket.shutdown(socket.SHUT_RDWR)
            self.outcomes["sockets cut"] += 1
        connection.close()

    def hear(self, frames):
        self.heard += wire.uids(frames)
        self.cursor = self.heard[-1] if self.heard else self.cursor

    def act(self):
        route, arguments, fields = self.choose()
        url, key = self.seat.url(route, *arguments), secrets.token_hex(8)
        if self.chance.random() < 0.25:
            cut_off = wire.visitor(self.site, self.seat)
            cut_off.connection = Dropping(cut_off.address)
            with suppress(ConnectionResetError):
                cut_off.post(url, key=key, **fields)
            self.outcomes["replies lost"] += 1
        reply = wire.visitor(self.site, self.seat).post(url, key=key, **fields)
        # Someone else may have taken the item since it was chosen.
        assert reply.status in (204, 403, 404, 422), reply.text
        self.outcomes[route if reply.status == 204 else "refused"] += 1

    def choose(self):
        pick, mine = self.chance.choice, self.character.uid
        items = Item.objects.filter(campaign_id=self.character.campaign_id).values_list("pk", flat=True)
        own = pick(list(items.filter(character=self.character)) or list(items))
        stashed = pick(list(items.filter(character=None)) or [own])
        someone = pick(["", pick(self.party)])
        amount = self.chance.randint(1, 300)
        return pick(
            [
                ("give-gold", [], {"from": mine, "to": someone, "amount": amount}),
                ("give-gold", [], {"from": "", "to": mine, "amount": amount}),
                ("share-out", [], {"called": pick(self.party)}),
                ("give-item", [own], {"to": someone, "how_many": pick(["", 1, 3])}),
                ("give-item", [stashed], {"to": mine, "from_stash": ""}),
                ("split-stack", [own], {}),
                ("move-item", [own], {"zone": pick(ZONES)}),
                ("say", [], {"line": "d20", "to": pick(["everyone", "gm", "blind"])}),
            ]
        )


def wealth():
    gold = sum(model.objects.aggregate(all=Sum("gold", default=0))["all"] for model in (Character, Stash))
    return gold, dict(Item.objects.order_by().values_list("name").annotate(Sum("quantity")))


def test_a_crowd_on_bad_lines_conserves_everything_and_each_sees_their_own_feed(launch, table):
    hands = [(table.gm, table.odile), (table.ana, table.odile), (table.kit, table.bram)]
    while len(hands) < CLIENTS:
        member = MemberFactory(campaign=table.campaign)
        hands.append((Seat(member), CharacterFactory(player=member)))
    for _, character in hands[1:]:
        ItemFactory.create_batch(3, character=character, quantity=12)
        table.gm.do("add-item", character, line="Backpack")
    table.gm.do("find-loot", items="Crown\nGoblet", gold=1000)
    before, start = wealth(), table.gm.say("Begin")
    party = [character.uid for _, character in hands]
    site = launch(*(["--workers", "2"] if connection.vendor == "postgresql" else [])).url
    clients = [Client(site, *hand, party, start.uid, seed) for seed, hand in enumerate(hands)]

    wire.at_once([client.play for client in clients])

    table.gm.say("That is all")
    for client in clients:
        with wire.listen(site, client.seat, client.cursor) as line:
            client.hear(wire.frames_until(line, "That is all"))
        member = client.seat.member
        entries = table.campaign.entries.filter(sequence__gt=start.sequence).order_by("sequence")
        theirs = [e.uid for e in entries if member.is_gm or not e.private or e.confidant_id == member.pk]
        assert client.heard == theirs
    assert len({len(client.heard) for client in clients}) > 1, "nobody had a secret"
    assert wealth() == before
    for character in Character.objects.all():
        assert not character.system.gear.overflow(character.gear)
    outcomes = sum((client.outcomes for client in clients), Counter())
    assert {"give-gold", "give-item", "split-stack", "move-item", "share-out"} < set(outcomes)
    assert table.campaign.entries.filter(kind="dice").count() == outcomes["say"]
    print(dict(outcomes), table.campaign.entries.latest("sequence").sequence - start.sequence, "entries")
