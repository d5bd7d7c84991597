"""Which public entries belong to a game session, and reading them within a fixed allowance."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Case, Q, QuerySet, TextField, Value, When
from django.db.models.functions import Cast

from campaign.feed import kinds, reading
from campaign.feed.kinds import Kind, any_of
from campaign.feed.wording import Told
from campaign.journal.entries import QUEST
from campaign.models import Entry, GameSession
from campaign.sessions.entries import SESSION
from characters.history.entries import UNDO
from characters.loot.entries import LOOT, XP
from characters.roster.entries import FATE
from characters.sheet.entries import CHECK
from characters.spells.entries import CAST, FIRST_CAST
from play.calls.entries import FLIGHT, TEST
from play.encounters.entries import ATTACK, ENCOUNTER_END, INITIATIVE

# What a GM often does after ending a session. It counts for that session, until play starts again.
WINDING_UP = (XP, LOOT, QUEST, FATE, ENCOUNTER_END)
PLAYING = (CHECK, ATTACK, INITIATIVE, FIRST_CAST, CAST, TEST, FLIGHT)
STILL_AT_THE_TABLE = timedelta(hours=1)
LONGEST_WINDING_UP = timedelta(days=2)
# How many entries to look through in a session, and on either side of it.
MOST_ENTRIES = 30_000
REACH = 10_000
# For each section, in characters of stored JSON. It holds about 3,000 rolls.
MOST_READ = 1_000_000
LEAST_FOR_AN_ENTRY = 200


@dataclass(frozen=True)
class Event:
    uid: str
    kind: Kind[...]
    subjects: list[str]
    told: Told
    is_tonight: bool


class Night:
    def __init__(self, session: GameSession) -> None:
        campaign = session.campaign
        self.campaign_id = campaign.pk
        self.public = reading.public(campaign.pk)
        self.first = session.first_sequence
        furthest = self.first + MOST_ENTRIES
        self.last = min(session.last_sequence or furthest, furthest)
        self.is_cut_short = self.public.filter(session.span, sequence__gt=furthest).exists()
        self.wound_up = self.last if self.is_cut_short else self._wound_up(session)
        before = campaign.sessions.filter(number__lt=session.number).defer("prose").last()
        self.last_wound_up = self._wound_up(before) if before else 0
        self.undone = self._undone()
        self.names = dict(campaign.characters.values_list("uid", "name"))
        self.foe_names = dict(campaign.creatures.filter(hidden=False).values_list("uid", "name"))

    def entries(self, since: int | None = None) -> QuerySet[Entry]:
        stretch = self.public.filter(sequence__range=(since or self.first, self.wound_up))
        # PostgreSQL holds the data as json, which has no lookups by key.
        stretch = stretch.alias(as_json=Cast("data", TextField()))
        return stretch.filter(Q(sequence__lte=self.last) | any_of(*WINDING_UP))

    def read(self, entries: QuerySet[Entry], *, untold: tuple[Kind[...], ...] = ()) -> Iterator[Event]:
        """The entries that weren't undone. What an entry of an `untold` kind says isn't loaded."""
        stored = Case(When(any_of(*untold), then=Value("{}")), default="as_json", output_field=TextField())
        rows = entries.values_list("sequence", "uid", "kind", "subjects", stored)
        allowance = MOST_READ
        for sequence, uid, key, subjects, data in rows.iterator(chunk_size=100):
            allowance -= max(len(data), LEAST_FOR_AN_ENTRY)
            if allowance < 0:
                self.is_cut_short = True
                return
            if uid not in self.undone:
                kind = kinds.find(key)
                is_last_weeks = kind in WINDING_UP and sequence <= self.last_wound_up
                is_tonight = sequence >= self.first and not is_last_weeks
                yield Event(uid, kind, subjects.split(), json.loads(data), is_tonight)

    def speaker(self, event: Event) -> str:
        """By the name that they have now. The subjects of an entry start with its speaker."""
        spoken = str(event.told["speaker"])
        return self.names.get(event.subjects[0], spoken) if event.subjects else spoken

    def _wound_up(self, session: GameSession) -> int:
        """The sequence of the last entry that can count for it."""
        if (last := session.last_sequence) is None:
            return self.last
        if not (ending := self.public.filter(sequence=last).first()):
            return last
        moved_on = (
            any_of(SESSION)
            | Q(any_of(*PLAYING), created_at__gt=ending.created_at + STILL_AT_THE_TABLE)
            | Q(created_at__gt=ending.created_at + LONGEST_WINDING_UP)
        )
        later = self.public.filter(moved_on, sequence__range=(last + 1, last + REACH))
        first_of_the_next = later.values_list("sequence", flat=True).first()
        return first_of_the_next - 1 if first_of_the_next else last + REACH

    def _undone(self) -> set[str]:
        """The uids of entries that were undone, tonight or later."""
        undos = self.public.filter(any_of(UNDO), sequence__range=(self.first - REACH, self.wound_up + REACH))
        undone = set()
        for told in undos.values_list("data", flat=True)[:REACH]:
            if "undone" in told:
                undone.add(told["undone"])
            else:
                undone.discard(told.get("redone"))
        return undone
