"""Writing to the feed, and reading it as one member may."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from django.db.models import QuerySet

from campaign import hub
from campaign.audience import EVERYONE, Audience, addressed_to
from campaign.models import Entry, Member
from rules.dice import Roll
from rules.refusal import Refusal

PAGE_SIZE = 30
CATCH_UP_SIZE = 200


class Speaker(Protocol):
    """A character, as far as the feed needs to know one."""

    @property
    def pk(self) -> Any: ...

    @property
    def name(self) -> str: ...

    @property
    def player_id(self) -> int: ...


@dataclass(frozen=True)
class Privacy:
    """Who learns of a roll, and whether its result is for the GM alone."""

    audience: Audience = EVERYONE
    blind: bool = False
    label: str = ""


OPENLY = Privacy()


def post(
    author: Member,
    kind: str,
    text: str,
    *,
    character: Speaker | None = None,
    rolls: Sequence[Roll] = (),
    privacy: Privacy = OPENLY,
    **details: Any,
) -> Entry:
    """Append an entry: its speaker's name and then `text`. Call it holding the campaign's lock."""
    data = {"speaker": (character or author).name, "text": text}
    data |= {key: _stored(detail) for key, detail in details.items() if detail is not None}
    if character and character.player_id != author.pk:
        data["by"] = author.name
    if privacy.label:
        data["privacy"] = privacy.label
    results = {"rolls": _stored(rolls)} if rolls else {}
    return _append(
        Entry(
            campaign_id=author.campaign_id,
            kind=kind,
            author=author,
            character_id=character.pk if character else None,
            data=data | ({"blind": True} if privacy.blind and rolls else results),
            gm_data=results if privacy.blind else {},
            private=privacy.audience.private,
            confidant_id=privacy.audience.confidant_id,
        )
    )


def _stored(value: Any) -> Any:
    """A result as JSON holds it, so that an entry reads the same fresh as it does from the database."""
    return json.loads(json.dumps(value, default=vars))


def reveal(entry: Entry) -> None:
    """Show the table a roll that was made in private."""
    data = entry.told(to_gm=True)
    if not entry.private or "rolls" not in data:
        raise Refusal("Only a roll that was made in private can be revealed.")
    if Entry.objects.filter(replaces=entry).exists():
        return
    shown = {key: value for key, value in data.items() if key not in ("privacy", "blind")}
    _append(
        Entry(
            campaign_id=entry.campaign_id,
            kind=entry.kind,
            author_id=entry.author_id,
            character_id=entry.character_id,
            data=shown | {"rolled_at": entry.created_at.isoformat()},
            replaces=entry,
        )
    )


def _append(entry: Entry) -> Entry:
    entry.sequence = latest_sequence(entry.campaign_id) + 1
    entry.save()
    hub.publish(entry.campaign_id, entry)
    return entry


def latest_sequence(campaign_id: int) -> int:
    entries = Entry.objects.filter(campaign_id=campaign_id)
    return entries.order_by("-sequence").values_list("sequence", flat=True).first() or 0


def visible(member: Member) -> QuerySet[Entry]:
    return Entry.objects.filter(addressed_to(member), campaign_id=member.campaign_id)


def sequence_of(member: Member, uid: str) -> int | None:
    return visible(member).filter(uid=uid).values_list("sequence", flat=True).first()


def after(member: Member, sequence: int) -> list[Entry]:
    """The next entries, oldest first. Replaced ones come too: a page may be showing their forerunner."""
    return list(visible(member).filter(sequence__gt=sequence).order_by("sequence")[:CATCH_UP_SIZE])


def before(member: Member, sequence: int | None = None) -> list[Entry]:
    """A page of the feed as it stands, oldest first: the newest page, or the one before `sequence`."""
    entries = visible(member).filter(successor=None)
    if sequence is not None:
        entries = entries.filter(sequence__lt=sequence)
    return list(entries.order_by("-sequence")[:PAGE_SIZE])[::-1]
