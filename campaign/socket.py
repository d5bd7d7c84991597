"""A page's one socket. It only ever sends: feed entries, "this changed" signals and who is online."""

import asyncio
from typing import Any
from urllib.parse import parse_qs, urlsplit

from channels.auth import AuthMiddlewareStack
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from channels.routing import URLRouter
from django.conf import settings
from django.db import DataError, OperationalError
from django.http import Http404
from django.urls import re_path

from campaign import feed, hub, presence
from campaign.access import TABLE_PATTERN, Viewer, find_viewer
from campaign.models import Entry
from campaign.rendering import render_entries

# Browsers call a dead socket open for minutes, so the page replaces one that misses two beats.
BEAT_SECONDS = 2
ASK_AGAIN = 1012  # one of the close codes after which the page reconnects


class FeedSocket(AsyncJsonWebsocketConsumer):
    viewer: Viewer
    sequence: int  # of the last entry dealt with, whether or not this viewer may see it
    online: list[presence.Present] | None = None
    relay: asyncio.Task[None] | None = None
    next_beat: asyncio.TimerHandle | None = None

    async def connect(self) -> None:
        if not self._user_id or not _comes_from_our_pages(dict(self.scope["headers"])):
            await self.close()
        else:
            self.relay = asyncio.create_task(self._relay())

    async def disconnect(self, code: int) -> None:
        if self.relay:
            self.relay.cancel()

    async def receive(
        self, text_data: str | None = None, bytes_data: bytes | None = None, **kwargs: Any
    ) -> None:
        """Actions go over HTTP, where they are checked and answered."""

    async def _relay(self) -> None:
        # Subscribe before reading anything, so that nothing can fall between the two.
        listener = hub.subscribe(int(self._table.partition("-")[0]))
        try:
            await self._take_seat()
            await self.accept()
            await self._catch_up()
            await self.send_json({"role": self.viewer.member.role})
            self._beat(listener)
            hub.deliver(listener.campaign_id, hub.Beat())
            while await self._pass_on(await listener.events.get()):
                pass
        except (Http404, DataError, OSError):
            pass  # no seat, a cursor that is no entry's, or the browser has gone
        except OperationalError:
            pass  # the page falls back on polling, and that reports the outage
        finally:
            hub.unsubscribe(listener)
            if self.next_beat:
                self.next_beat.cancel()
            if self.relay and not self.relay.cancelling():
                await self.close(ASK_AGAIN)

    async def _pass_on(self, event: hub.Event) -> bool:
        """Whether the socket should stay open."""
        match event:
            case Entry() if event.sequence == self.sequence + 1:
                self.sequence = event.sequence
                if event.audience.includes(self.viewer.member):
                    await self._send_entries([event])
            case Entry() if event.sequence > self.sequence:
                await self._catch_up()  # threads may announce their commits out of order
            case hub.Changed() if event.audience.includes(self.viewer.member):
                await self.send_json({"changed": event.topics})
            case hub.Beat():
                known, self.online = self.online, presence.check_in(self.viewer.in_person)
                await self.send_json({} if self.online == known else {"online": self.online})
            case hub.Unseated():
                return event.member_id not in (self.viewer.member.pk, self.viewer.in_person.pk)
            case hub.Lagged():
                return False
        return True

    def _beat(self, listener: hub.Listener) -> None:
        listener.tell(hub.Beat())
        self.next_beat = listener.loop.call_later(BEAT_SECONDS, self._beat, listener)

    async def _catch_up(self) -> None:
        while entries := await self._read_missed():
            await self._send_entries(entries)

    async def _send_entries(self, entries: list[Entry]) -> None:
        await self.send_json({"entries": render_entries(entries, self.viewer.member)})

    @property
    def _user_id(self) -> int:
        return getattr(self.scope["user"], "pk", None) or 0

    @property
    def _table(self) -> str:
        return str(self.scope["url_route"]["kwargs"]["table"])

    @database_sync_to_async
    def _take_seat(self) -> None:
        self.viewer = find_viewer(self._user_id, self._table)
        cursor = parse_qs(self.scope["query_string"].decode()).get("after", [""])[0]
        member = self.viewer.member
        sequence = feed.sequence_of(member, cursor) if cursor else feed.latest_sequence(member.campaign_id)
        if sequence is None:
            raise Http404
        self.sequence = sequence

    @database_sync_to_async
    def _read_missed(self) -> list[Entry]:
        latest = feed.latest_sequence(self.viewer.member.campaign_id)
        entries = feed.after(self.viewer.member, self.sequence)
        # Asked after reading, so that no entry was written after the viewer lost the right to it.
        if find_viewer(self._user_id, self._table).member.role != self.viewer.member.role:
            raise Http404
        self.sequence = entries[-1].sequence if entries else max(latest, self.sequence)
        return entries


def _comes_from_our_pages(headers: dict[bytes, bytes]) -> bool:
    """Cookies ride along on a socket opened by any site, even one on another port of this host."""
    origin = headers.get(b"origin", b"").decode("latin-1")
    if not origin:
        return True  # not a browser, so its cookie is its own
    return origin == settings.PUBLIC_URL or urlsplit(origin).netloc == headers.get(b"host", b"").decode(
        "latin-1"
    )


async def _no_such_socket(scope: Any, receive: Any, send: Any) -> None:
    await send({"type": "websocket.close"})


_routes: list[Any] = [
    re_path(rf"^t/(?P<table>{TABLE_PATTERN})/socket/$", FeedSocket.as_asgi()),  # type: ignore[arg-type]
    re_path("", _no_such_socket),  # type: ignore[arg-type]
]
sockets = AuthMiddlewareStack(URLRouter(_routes))
