"""Feed entries as HTML. An entry never changes, so it is rendered once for GMs and once for players."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from campaign.models import Entry, Member


@dataclass(frozen=True)
class _Telling:
    uid: str
    to_gm: bool
    entry: Entry = field(compare=False)


def render_entries(entries: Iterable[Entry], member: Member) -> SafeString:
    return SafeString("".join(_render(_Telling(entry.uid, member.is_gm, entry)) for entry in entries))


@lru_cache(maxsize=4096)
def _render(telling: _Telling) -> str:
    entry = telling.entry
    # The template gets only what this reader is told, never the entry itself.
    context = entry.told(to_gm=telling.to_gm) | {
        "uid": entry.uid,
        "kind": entry.kind,
        "time": entry.created_at,
        "private": entry.private,
        "replaces": entry.replaces_id,
        "campaign_id": entry.campaign_id,
        "to_gm": telling.to_gm,
    }
    return render_to_string("feed/entry.html", context)
