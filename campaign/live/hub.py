"""Carries what was committed to the open sockets of a campaign, and on PostgreSQL to other processes."""

import asyncio
import json
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from typing import Any

from django.db import connection, transaction

from campaign.live.topics import CAMPAIGN
from campaign.models import Entry

LONGEST_BACKLOG = 1000
MOST_TOPICS = 50  # a message to other processes is under 8,000 bytes
CHANNEL = "frankensheet"
THIS_PROCESS = secrets.token_hex(8)


@dataclass(frozen=True)
class Changed:
    """Panels that follow these topics should be drawn again. It never leaves the server."""

    topics: frozenset[str]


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
_gathered: ContextVar[set[str] | None] = ContextVar("gathered", default=None)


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


def drop_everyone() -> None:
    for campaign_id in list(_listeners):
        deliver(campaign_id, Lagged())


def deliver(campaign_id: int, event: Event) -> None:
    """Safe from any thread."""
    if listeners := _listeners.get(campaign_id):
        listeners[0].loop.call_soon_threadsafe(_tell, listeners, event)


def _tell(listeners: tuple[Listener, ...], event: Event) -> None:
    for listener in listeners:
        listener.tell(event)


def publish(campaign_id: int, event: Entry | Changed | Unseated) -> None:
    """Sockets hear it when the transaction commits, and not at all if it doesn't."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, _as_message(campaign_id, event)])
    transaction.on_commit(partial(deliver, campaign_id, event))


def message(*parts: object) -> str:
    """For other processes. See relay.py."""
    return json.dumps([THIS_PROCESS, *parts], ensure_ascii=False)


def _as_message(campaign_id: int, event: Entry | Changed | Unseated) -> str:
    match event:
        case Changed(topics):
            return message("changed", campaign_id, [CAMPAIGN] if len(topics) > MOST_TOPICS else list(topics))
        case Unseated(member_id):
            return message("unseated", campaign_id, member_id)
    return message("entry", campaign_id, event.pk)


@contextmanager
def gathering(campaign_id: int) -> Iterator[None]:
    """However many of the campaign's rows the block saves, sockets are told once."""
    topics: set[str] = set()
    token = _gathered.set(topics)
    try:
        yield
    finally:
        _gathered.reset(token)
    if topics:
        publish(campaign_id, Changed(frozenset(topics)))


def note_change(campaign_id: int, topics: set[str], **signal: Any) -> None:
    if (gathered := _gathered.get()) is None:
        publish(campaign_id, Changed(frozenset(topics)))
    else:
        gathered |= topics
