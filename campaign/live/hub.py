"""Carries what was committed to the open sockets of a campaign. The relay takes it to other processes."""

import asyncio
import time
from collections import deque
from dataclasses import dataclass
from functools import partial
from itertools import takewhile

from django.db import connection, transaction

from campaign.feed.audience import EVERYONE, Audience
from campaign.models import Campaign, Entry
from campaign.models.campaigns import new_uid
from campaign.web import prepared

LONGEST_BACKLOG = 1000


@dataclass(frozen=True)
class Changed:
    """Panels that show these topics should fetch themselves again. It carries no content."""

    topics: tuple[str, ...]
    audience: Audience


@dataclass(frozen=True)
class Unseated:
    """A member's rights changed, so their sockets must close and ask again."""

    member_id: int


class Beat:
    """Time to show that the socket is alive, and who is online."""


class Lagged:
    """The socket must close: its browser has gone or stopped reading, or the relay was cut."""


Event = Entry | Changed | Unseated | Beat | Lagged


class Listener:
    def __init__(self, campaign_id: int) -> None:
        self.campaign_id = campaign_id
        self.loop = asyncio.get_running_loop()
        self.events: asyncio.Queue[Event] = asyncio.Queue()

    def tell(self, event: Event) -> None:
        if self.events.qsize() >= LONGEST_BACKLOG:
            self.events = asyncio.Queue()
            event = Lagged()
        self.events.put_nowait(event)


# Only the event loop changes this, and it replaces each tuple whole, so other threads may read it.
_listeners: dict[int, tuple[Listener, ...]] = {}
# When, where and what. The oldest marks how far back this is complete.
_recent: deque[tuple[float, int, Changed | None]] = deque([(time.monotonic(), 0, None)], maxlen=1000)


def subscribe(campaign_id: int) -> Listener:
    listener = Listener(campaign_id)
    _listeners[campaign_id] = (*_listeners.get(campaign_id, ()), listener)
    return listener


def unsubscribe(listener: Listener) -> None:
    if others := tuple(other for other in _listeners[listener.campaign_id] if other is not listener):
        _listeners[listener.campaign_id] = others
    else:
        del _listeners[listener.campaign_id]


def has_listeners(campaign_id: int) -> bool:
    return campaign_id in _listeners


def changes_within(campaign_id: int, seconds: float) -> list[Changed] | None:
    """Those of the last few seconds, or None if this process doesn't remember that far back."""
    since, recent = time.monotonic() - seconds, list(_recent)
    if not recent or recent[0][0] > since:
        return None
    latest = takewhile(lambda change: change[0] >= since, reversed(recent))
    return [event for _, where, event in latest if where == campaign_id and event]


def drop_everyone() -> None:
    _recent.clear()
    _recent.append((time.monotonic(), 0, None))
    for campaign_id in list(_listeners):
        deliver(campaign_id, Lagged())


def deliver(campaign_id: int, event: Event) -> None:
    """Safe from any thread."""
    if isinstance(event, Changed):
        _recent.append((time.monotonic(), campaign_id, event))
    if listeners := _listeners.get(campaign_id):
        listeners[0].loop.call_soon_threadsafe(_tell, listeners, event)


def _tell(listeners: tuple[Listener, ...], event: Event) -> None:
    for listener in listeners:
        listener.tell(event)


@prepared.update
def _revise(campaign_id: int, revision: str) -> prepared.Changes:
    return Campaign.objects.filter(pk=campaign_id), {"revision": revision}


def publish(campaign_id: int, event: Event) -> None:
    if not isinstance(event, Entry):
        _revise(campaign_id, new_uid())
    if connection.vendor == "postgresql":
        from campaign.live import relay  # needs psycopg

        relay.announce(campaign_id, event)
    transaction.on_commit(partial(deliver, campaign_id, event))


def changed(campaign_id: int, *topics: str, audience: Audience = EVERYONE) -> None:
    publish(campaign_id, Changed(topics, audience))
