"""Earlier versions of long texts: which are kept, who may read them, and how one is brought back.

A kind of text calls `keep` whenever it is changed, and registers how to find it with `@finds`.
"""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from operator import attrgetter
from typing import Any

from django.db.models import QuerySet
from django.http import Http404
from django.utils import timezone

from campaign.access import Viewer
from campaign.feed.audience import GMS, Audience, addressed_to
from campaign.models import Member, Version

TEN_MINUTES, HOUR, DAY = timedelta(minutes=10), timedelta(hours=1), timedelta(days=1)
# Up to each age, time is cut into periods of this length. Each length divides the next.
PERIODS = (
    (HOUR, TEN_MINUTES),
    (DAY, HOUR),
    (14 * DAY, DAY),
    (360 * DAY, 30 * DAY),
    (timedelta.max, 360 * DAY),
)
LATEST_EACH = 3
BIGGEST_CUTS_EACH = 5


@dataclass(frozen=True)
class LongText:
    """A text as it stands, found for someone who may change it."""

    campaign_id: int
    kind: str
    owner: str
    text: str
    audience: Audience  # who may read what it says now, once that is a version


@dataclass(frozen=True)
class Restorable:
    current: LongText
    label: str
    write: Callable[[Any], None]  # is given what `read` made of a version's text
    read: Callable[[str], Any]  # checks it as a form would, before the lock is taken
    show: Callable[[str], str] = str
    then_go_to: str = ""  # if its page doesn't follow changes by itself

    @property
    def reaches_players(self) -> bool:
        return self.current.audience != GMS


Finder = Callable[[Viewer, str], Restorable]
_finders: dict[str, Finder] = {}


def finds(kind: str) -> Callable[[Finder], Finder]:
    """The function is given a viewer and an owner. It turns away anyone who may not change that text."""

    def register(finder: Finder) -> Finder:
        _finders[kind] = finder
        return finder

    return register


def find(viewer: Viewer, kind: str, owner: str) -> Restorable:
    if kind not in _finders:
        raise Http404
    return _finders[kind](viewer, owner)


def readable(member: Member) -> QuerySet[Version]:
    return member.campaign.versions.filter(addressed_to(member.pk, is_gm=member.is_gm))


def keep(member: Member, before: LongText, after: str) -> None:
    """Call it with every change. One that only adds is kept once in ten minutes."""
    if after == before.text:
        return
    if not _only_adds(before.text, after):
        if member.is_gm:
            hide_from_players(before)  # what a GM cuts may be a secret, and older versions hold it too
        _store(member, before, after)
    elif not _of(before).filter(replaced_at__gt=timezone.now() - TEN_MINUTES).exists():
        _store(member, before, after)


def restore(member: Member, restorable: Restorable, version: Version, read: Any) -> None:
    if version.text != restorable.current.text:
        _store(member, restorable.current, version.text)
        restorable.write(read)


def hide_from_players(text: LongText) -> None:
    _of(text).exclude(private=True, confidant=None).update(private=True, confidant=None)


def forget(campaign_id: int, owner: str) -> None:
    Version.objects.filter(campaign=campaign_id, owner=owner).delete()


def _of(text: LongText) -> QuerySet[Version]:
    return Version.objects.filter(campaign=text.campaign_id, kind=text.kind, owner=text.owner)


def _only_adds(before: str, after: str) -> bool:
    """Whether something was typed at one place, and nothing taken away."""
    if len(after) <= len(before):
        return False
    same = next((place for place, sign in enumerate(before) if sign != after[place]), len(before))
    return after.endswith(before[same:])


def _store(member: Member, before: LongText, after: str) -> None:
    latest = readable(member).filter(pk__in=_of(before).order_by("-pk").values("pk")[:1])
    if not before.text.strip() or latest.filter(replaced_by=member, text=before.text).exists():
        return
    audience = GMS if member.is_gm else before.audience
    gone = Counter(before.text.split()) - Counter(after.split())
    Version.objects.create(
        campaign_id=before.campaign_id,
        kind=before.kind,
        owner=before.owner,
        replaced_by=member,
        replaced_at=timezone.now(),
        private=audience.private,
        confidant_id=audience.confidant_id,
        lost=sum(map(len, gone.elements())),
        length=len(before.text),
        text=before.text,
    )
    wanted = _worth_keeping(list(_of(before).defer("text").order_by("pk")), timezone.now())
    _of(before).exclude(pk__in=[version.pk for version in wanted]).delete()


def _worth_keeping(versions: list[Version], now: datetime) -> list[Version]:
    """A version competes only with those of its own period or person, so typing pushes out nothing older."""
    by_period, by_person = defaultdict(list), defaultdict(list)
    for version in versions:
        length = next(length for age, length in PERIODS if now - version.replaced_at < age)
        by_period[length, version.replaced_at.timestamp() // length.total_seconds()].append(version)
        by_person[version.replaced_by_id].append(version)
    wanted = []
    for period in by_period.values():
        wanted += [period[0], max(period, key=attrgetter("length")), max(period, key=attrgetter("lost"))]
    for own in by_person.values():
        recent = [version for version in own if now - version.replaced_at < DAY]
        wanted += own[-LATEST_EACH:] + sorted(recent, key=attrgetter("lost"))[-BIGGEST_CUTS_EACH:]
    return wanted
