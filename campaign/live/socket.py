"""A page's one socket. It carries feed entries, redrawn panels and who is online. Actions go over HTTP."""

import asyncio
import json
import re
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar
from urllib.parse import parse_qsl

from django.conf import settings
from django.db import DatabaseError, close_old_connections
from django.http import Http404, parse_cookie

from campaign.access import CAMPAIGN_KEY_PATTERN, Viewer, find_viewer
from campaign.feed import reading
from campaign.feed.drawing import render_entries
from campaign.live import hub, presence
from campaign.live.watching import App, Panels
from campaign.models import Entry
from campaign.web import limits

T = TypeVar("T")

PATH = re.compile(rf"/t/({CAMPAIGN_KEY_PATTERN})/socket/")
# Browsers call a dead socket open for minutes, so the page replaces one that misses two beats.
BEAT_SECONDS = 2
# A session can end where no signal is sent: by expiring, or by a password reset from the command line.
RECHECK_SECONDS = 30
ASK_AGAIN = 1012

_as_json = json.JSONEncoder(ensure_ascii=False).encode
_database = ThreadPoolExecutor(1, "sockets")
_open: Counter[int] = Counter()  # by seat


async def sockets(scope: dict[str, Any], receive: Any, send: Any, pages: App) -> None:
    await receive()
    headers = {name.decode(): value.decode("latin-1") for name, value in scope["headers"]}
    if (path := PATH.fullmatch(scope["path"])) and _comes_from_our_pages(headers):
        session_key = parse_cookie(headers.get("cookie", "")).get(settings.SESSION_COOKIE_NAME, "")
        query = dict(parse_qsl(scope["query_string"].decode("latin-1")))
        # With no seat or no database, the page falls back on polling, and that says why.
        with suppress(Http404, DatabaseError, OSError):
            await PageSocket(session_key, path[1], scope, send, pages).serve(query, receive)
    with suppress(OSError, RuntimeError):  # the browser has gone
        await send({"type": "websocket.close", "code": ASK_AGAIN})


class PageSocket:
    viewer: Viewer
    sequence: int  # of the last entry dealt with, whether or not this viewer may see it

    def __init__(self, session_key: str, key: str, scope: dict[str, Any], send: Any, pages: App) -> None:
        self.session_key, self.key, self.send = session_key, key, send
        self.campaign_id = int(key.partition("-")[0])
        self.panels = Panels(self.campaign_id, scope, pages, self._say)
        self.online: list[presence.Present] | None = None
        self.checked_at = time.monotonic()

    async def serve(self, query: dict[str, str], receive: Any) -> None:
        # Subscribe before reading anything, so that nothing can fall between the two.
        listener = hub.subscribe(self.campaign_id)
        try:
            await _in_a_thread(lambda: self._take_seat(query.get("after", "")))
            if _open[seat := self.viewer.in_person.pk] < limits.SOCKETS_A_SEAT:
                _open[seat] += 1
                try:
                    await self._relay(listener, receive)
                finally:
                    _open[seat] -= 1
        finally:
            hub.unsubscribe(listener)

    async def _relay(self, listener: hub.Listener, receive: Any) -> None:
        await self.send({"type": "websocket.accept"})
        listening = asyncio.create_task(self._listen(receive))
        listening.add_done_callback(lambda _: listener.tell(hub.Lagged()))
        self._beat(listener)
        try:
            await self._catch_up()
            await self._say({"role": self.viewer.member.role})
            hub.deliver(listener.campaign_id, hub.Beat())
            while await self._pass_on(await listener.events.get()):
                pass
        finally:
            listening.cancel()
            self.next_beat.cancel()
            self.panels.close()

    async def _listen(self, receive: Any) -> None:
        """Until the browser hangs up, or says something that no page of ours would."""
        with suppress(ValueError, RecursionError):
            while frame := (await receive()).get("text"):
                self.panels.hear(frame)

    async def _pass_on(self, event: hub.Event) -> bool:
        """Whether the socket should stay open."""
        match event:
            case Entry() if event.sequence == self.sequence + 1:
                self.sequence = event.sequence
                if event.audience.includes(self.viewer.member):
                    await self._say({"entries": render_entries([event], self.viewer.member)})
            case Entry() if event.sequence > self.sequence:
                await self._catch_up()  # threads may announce their commits out of order
            case hub.Changed():
                self.panels.follow(event.topics)
            case hub.Beat():
                if time.monotonic() - self.checked_at > RECHECK_SECONDS:
                    await _in_a_thread(self._check_seat)
                known, self.online = self.online, presence.check_in(self.viewer.in_person)
                await self._say({} if self.online == known else {"online": self.online})
            case hub.Unseated():
                return event.member_id not in (self.viewer.member.pk, self.viewer.in_person.pk)
            case hub.Lagged():
                return False
        return True

    def _beat(self, listener: hub.Listener) -> None:
        listener.tell(hub.Beat())
        self.next_beat: asyncio.TimerHandle = listener.loop.call_later(BEAT_SECONDS, self._beat, listener)

    async def _catch_up(self) -> None:
        while entries := await _in_a_thread(self._read_missed):
            await self._say({"entries": render_entries(entries, self.viewer.member)})

    async def _say(self, news: dict[str, Any]) -> None:
        await self.send({"type": "websocket.send", "text": _as_json(news)})

    def _take_seat(self, cursor: str) -> None:
        self.viewer = find_viewer(self.session_key, self.key)
        sequence = (
            reading.sequence_of(self.viewer.member, cursor) if cursor else self.viewer.campaign.sequence
        )
        if sequence is None:
            raise Http404
        self.sequence = sequence

    def _check_seat(self) -> Viewer:
        self.checked_at, now = time.monotonic(), find_viewer(self.session_key, self.key)
        if now.member.role != self.viewer.member.role:
            raise Http404
        return now

    def _read_missed(self) -> list[Entry]:
        # The seat and the latest sequence are one read, so nothing is sent that came after the seat was lost.
        latest = self._check_seat().campaign.sequence
        entries = reading.after(self.viewer.member, self.sequence, latest) if latest > self.sequence else []
        self.sequence = entries[-1].sequence if len(entries) == reading.CATCH_UP_SIZE else latest
        return entries


async def _in_a_thread(read: Callable[[], T]) -> T:
    def with_a_sound_connection() -> T:
        close_old_connections()
        return read()

    return await asyncio.get_running_loop().run_in_executor(_database, with_a_sound_connection)


def _comes_from_our_pages(headers: dict[str, str]) -> bool:
    """Cookies ride along on a socket opened by any site, even one on another port of this host."""
    if not (origin := headers.get("origin")):
        return True  # not a browser, so its cookie is its own
    return origin == settings.PUBLIC_URL or origin.partition("://")[2] == headers.get("host")
