"""Feed entries as HTML. An entry never changes, so it is rendered once for GMs and once for players."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from campaign.access import Viewer
from campaign.feed import posting, reading
from campaign.models import Entry, Member


@dataclass(frozen=True)
class _Telling:
    campaign_id: int
    uid: str
    to_gm: bool
    entry: Entry = field(compare=False)


@dataclass(frozen=True)
class FeedPage:
    html: SafeString
    newest: str
    more_before: str  # the uid to ask for older entries with, if there may be any


def feed_page(viewer: Viewer, before: int | None = None) -> FeedPage:
    entries = reading.before(viewer.member, before)
    return FeedPage(
        render_entries(entries, viewer.member),
        newest=entries[-1].uid if entries else "",
        more_before=entries[0].uid if len(entries) == reading.PAGE_SIZE else "",
    )


def render_entries(entries: Iterable[Entry], member: Member) -> SafeString:
    return SafeString("".join(_render(_telling(entry, member)) for entry in entries))


def _telling(entry: Entry, member: Member) -> _Telling:
    """Most entries read the same for everyone."""
    differs = entry.private or bool(entry.gm_data)
    return _Telling(entry.campaign_id, entry.uid, member.is_gm and differs, entry)


@lru_cache(maxsize=1024)
def _render(telling: _Telling) -> str:
    entry = telling.entry
    # The template gets only what this reader is told, never the entry itself.
    told = entry.told(to_gm=telling.to_gm)
    context = {
        "uid": entry.uid,
        "kind": entry.kind,
        "time": entry.created_at,
        "private": entry.private,
        "replaces": entry.replaces,
        "campaign_id": entry.campaign_id,
        "told": told,
        "can_reveal": telling.to_gm and posting.can_be_revealed(told),
        # For a GM who is hiding secrets.
        "told_to_players": entry.data if telling.to_gm and entry.gm_data and not entry.private else None,
    }
    return render_to_string("campaign/feed/entry.html", context)
