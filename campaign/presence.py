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


_lock = threading.Lock()
_last_seen: dict[int, dict[int, tuple[str, float]]] = {}


def check_in(member: Member) -> list[Present]:
    """Mark the member as here, and list everyone who is."""
    now = time.monotonic()
    with _lock:
        seen = _last_seen.setdefault(member.campaign_id, {})
        seen[member.pk] = (member.name, now)
        return [
            Present(id=pk, name=name)
            for pk, (name, when) in sorted(seen.items())
            if now - when < LINGERS_SECONDS
        ]
