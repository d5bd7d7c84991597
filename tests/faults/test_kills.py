"""SIGKILL, again and again, while people roll and edit. KILLS says how many times."""

import os
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException

from django.db import connection

from characters.models import Character
from tests import wire
from tests.cast import fresh
from tests.processes import eventually

KILLS = int(os.environ.get("KILLS", "3"))
MOST_BETWEEN_KILLS = 5000


class Hand:
    """Rolls, edits a field and adds to a counter, in turn. Each action has a number of its own."""

    def __init__(self, seat, character):
        self.seat, self.character = seat, character
        self.name = f"{character.name.lower()}-roll"
        self.acknowledged = 0

    def act(self, visitor):
        number, step = divmod(self.acknowledged, 3)
        url, fields = [
            (self.seat.url("say"), {"line": f"d20 {self.name}x{number}", "to": "everyone"}),
            (
                self.seat.url("sheet-field", self.character),
                {"field": "xp", "value": number + 1, "base": number},
            ),
            (self.seat.url("adjust", self.character), {"counter": "gold", "amount": 1, "sign": 1}),
        ][step]
        reply = visitor.post(url, key=f"{self.name}-{self.acknowledged}", **fields)
        assert reply.status == 204, reply.text
        self.acknowledged += 1

    def act_until_cut_off(self, site):
        visitor = wire.visitor(site, self.seat)
        try:
            for _ in range(MOST_BETWEEN_KILLS):
                self.act(visitor)
        except (OSError, HTTPException):
            return

    def check_everything_is_there_once(self):
        rolls, edits, coins = (len(range(step, self.acknowledged, 3)) for step in range(3))
        entries = self.character.campaign.entries.filter(words__contains=self.name)
        assert Counter(entry.data["text"] for entry in entries) == {
            f"{self.name}x{number}": 1 for number in range(rolls)
        }
        character = fresh(self.character)
        assert (character.xp, character.gold) == (edits, 600 + coins)


def test_every_acknowledged_roll_and_edit_outlives_a_kill_once(launch, table):
    Character.objects.update(xp=0)
    hands = [Hand(table.ana, table.odile), Hand(table.kit, table.bram)]
    chance = random.Random(7)
    server = launch()

    def done():
        return sum(hand.acknowledged for hand in hands)

    for _ in range(KILLS):
        connection.close()  # so that the next server is left to recover the database
        enough = done() + chance.randint(10, 60)
        with ThreadPoolExecutor() as pool:
            busy = [pool.submit(hand.act_until_cut_off, server.url) for hand in hands]
            eventually(lambda: done() >= enough or any(job.done() for job in busy))  # noqa: B023
            server.kill()
        for job in busy:
            job.result()
        server.start()
        for hand in hands:
            # As a page does, send again what got no answer: it may or may not have been saved.
            hand.act(wire.visitor(server.url, hand.seat))
            hand.check_everything_is_there_once()

    sequences = list(table.campaign.entries.order_by("sequence").values_list("sequence", flat=True))
    assert sequences == list(range(1, len(sequences) + 1))
    connection.check_constraints()
    if connection.vendor == "sqlite":
        assert connection.cursor().execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    print(f"{KILLS} kills, {done()} actions acknowledged")
