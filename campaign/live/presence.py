"""Who is online: whoever's socket beat, or whose page polled, in the last few seconds."""

import threading
import time
from typing import TypedDict

from campaign.models import Member

# Long enough that going from one page to another isn't leaving.
LINGERS_SECONDS = 5


class Present(TypedDict):
    id: int
    name: str


Sightings = dict[int, dict[int, tuple[str, float]]]  # by campaign and member: their name, and when

_lock = threading.Lock()
_seen_here: Sightings = {}
_seen_elsewhere: Sightings = {}  # by other processes


def check_in(member: Member) -> list[Present]:
    """Mark the member as here, and list everyone who is."""
    with _lock:
        now = time.monotonic()
        here = _seen_here.setdefault(member.campaign_id, {})
        here[member.pk] = (member.name, now)
        seen = [*_seen_elsewhere.get(member.campaign_id, {}).items(), *here.items()]
    names = {pk: name for pk, (name, when) in seen if now - when < LINGERS_SECONDS}
    return [Present(id=pk, name=name) for pk, name in sorted(names.items())]


def checked_in_since(moment: float) -> list[tuple[int, int, str]]:
    """What to tell other processes, as arguments for `seen_elsewhere`."""
    with _lock:
        return [
            (campaign_id, pk, name)
            for campaign_id, seen in _seen_here.items()
            for pk, (name, when) in seen.items()
            if when >= moment
        ]


def seen_elsewhere(campaign_id: int, member_id: int, name: str) -> None:
    with _lock:
        _seen_elsewhere.setdefault(campaign_id, {})[member_id] = (name, time.monotonic())
