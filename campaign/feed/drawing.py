"""Feed entries as HTML. An entry never changes, so it is rendered once for GMs and once for players."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from campaign.feed import posting
from campaign.models import Entry, Member

# Most entries hold no more than this, and skip the rest of the template.
PLAIN_ROLL = {"speaker", "text", "by", "rolls"}


@dataclass(frozen=True)
class _Telling:
    campaign_id: int
    uid: str
    to_gm: bool
    entry: Entry = field(compare=False)


class _Told(dict[str, Any]):
    """A missing detail is blank. Left to the template, each would cost three caught exceptions."""

    def __missing__(self, key: str) -> "_Told":
        return _Told()

    def __str__(self) -> str:
        return ""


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
        "told": _Told(told),
        "says_more": not told.keys() <= PLAIN_ROLL,
        "can_reveal": telling.to_gm and posting.can_be_revealed(told),
        # For a GM who is hiding secrets.
        "told_to_players": entry.data if telling.to_gm and entry.gm_data and not entry.private else None,
    }
    return render_to_string("feed/entry.html", context)
