"""Looking back through the feed. No request reads more than a fixed stretch of it, however long it grows."""

import time
from dataclasses import dataclass

from django.db.models import Q, Value
from django.db.models.functions import StrIndex
from django.db.models.lookups import GreaterThan

from campaign.feed import reading
from campaign.feed.kinds import Category, in_category
from campaign.models import Entry, GameSession, Member
from campaign.text.spelling import simplify

PAGE_SIZE = 40
STRETCH = 1000
MOST_STRETCHES = 10
SECONDS_AT_A_TIME = 0.15
MOST_WORDS = 8


@dataclass(frozen=True)
class Search:
    words: tuple[str, ...] = ()
    subject: str = ""
    category: str = ""
    session: GameSession | None = None

    def condition(self, member: Member) -> Q:
        found = Q(subjects__contains=self.subject) if self.subject else Q()
        for word in self.words:
            found &= (
                _holds("words", word) | _holds("gm_words", word) if member.is_gm else _holds("words", word)
            )
        if self.category:
            found &= in_category(Category(self.category))
        return found


def _holds(column: str, word: str) -> Q:
    """SQLite's LIKE is many times slower than this on a long word that nearly matches."""
    return Q(GreaterThan(StrIndex(column, Value(word)), 0))


@dataclass(frozen=True)
class Results:
    entries: list[Entry]
    resume_from: str  # the uid of the next entry to look at, unless that was the last


def search_words(typed: str) -> tuple[str, ...]:
    return tuple(simplify(typed[:200]).split()[:MOST_WORDS])


def look_back(member: Member, search: Search, resume_from: str = "") -> Results:
    """Newest first or, within one game session, in the order of play."""
    entries = reading.visible(member)
    if search.session:
        entries = entries.filter(search.session.span)
    order, onward, short_of, step = (
        ("sequence", "gte", "lt", 1) if search.session else ("-sequence", "lte", "gt", -1)
    )
    entries = entries.order_by(order)

    start = (
        (entries.filter(uid=resume_from) if resume_from else entries)
        .values_list("sequence", flat=True)
        .first()
    )
    if start is None:
        return Results([], "")
    wanted = entries.filter(search.condition(member), reading.still_standing(member.campaign_id))
    found: list[Entry] = []
    deadline = time.monotonic() + SECONDS_AT_A_TIME
    for _ in range(MOST_STRETCHES):
        end = start + step * STRETCH
        stretch = wanted.filter(**{f"sequence__{onward}": start, f"sequence__{short_of}": end})
        found += stretch[: PAGE_SIZE - len(found)]
        start = found[-1].sequence + step if len(found) == PAGE_SIZE else end
        is_past_the_end = not 0 < start <= member.campaign.sequence
        if len(found) == PAGE_SIZE or is_past_the_end or time.monotonic() > deadline:
            break
    following = entries.filter(**{f"sequence__{onward}": start}).values_list("uid", flat=True)
    return Results(found, following.first() or "")
