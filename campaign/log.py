"""Looking back through the feed. No request reads more than a fixed stretch of it, however long it grows."""

from dataclasses import dataclass

from django.db.models import Q

from campaign import feed, retelling
from campaign.models import Entry, GameSession, Member
from campaign.spelling import simplify

PAGE_SIZE = 40
STRETCH = 10_000
MOST_WORDS = 8


@dataclass(frozen=True)
class Sought:
    words: tuple[str, ...] = ()
    subject: str = ""
    category: str = ""
    session: GameSession | None = None

    def condition(self, member: Member) -> Q:
        found = Q(subjects__contains=self.subject) if self.subject else Q()
        for word in self.words:
            found &= (
                Q(words__contains=word) | Q(gm_words__contains=word)
                if member.is_gm
                else Q(words__contains=word)
            )
        if self.category == retelling.NEWS:
            found &= ~Q(kind__in=[kind for kinds in retelling.CATEGORIES.values() for kind in kinds])
        elif self.category:
            found &= Q(kind__in=retelling.CATEGORIES[self.category])
        return found


@dataclass(frozen=True)
class Found:
    entries: list[Entry]
    resume_from: str  # the uid of the next entry to look at, unless that was the last


def search_words(typed: str) -> tuple[str, ...]:
    return tuple(simplify(typed[:200].replace("\0", " ")).split()[:MOST_WORDS])


def look_back(member: Member, sought: Sought, resume_from: str = "") -> Found:
    """Newest first or, within one game session, in the order of play."""
    entries = feed.visible(member)
    if sought.session:
        entries = entries.filter(sought.session.span)
    order, onward, short_of, step = (
        ("sequence", "gte", "lt", 1) if sought.session else ("-sequence", "lte", "gt", -1)
    )
    entries = entries.order_by(order)

    start = (
        (entries.filter(uid=resume_from) if resume_from else entries)
        .values_list("sequence", flat=True)
        .first()
    )
    if start is None:
        return Found([], "")
    end = start + step * STRETCH
    stretch = entries.filter(**{f"sequence__{onward}": start, f"sequence__{short_of}": end})
    found = list(
        stretch.filter(sought.condition(member), feed.still_standing(member.campaign_id))[:PAGE_SIZE]
    )
    following = found[-1].sequence + step if len(found) == PAGE_SIZE else end
    return Found(
        found,
        entries.filter(**{f"sequence__{onward}": following}).values_list("uid", flat=True).first() or "",
    )
