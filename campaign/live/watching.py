"""The panels that one open page shows. Each is drawn again when its topics change, and sent if it differs.

A panel is drawn by requesting its own address with the socket's cookies, so it has the same rights and the
same code as the page. A secret change draws the same HTML for a player, who is therefore sent nothing at all.
"""

import asyncio
import json
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any
from weakref import WeakValueDictionary

from campaign.live import parts
from campaign.live.topics import CAMPAIGN

MOST_PANELS = 20
RETRY_AFTER_SECONDS = 1
GONE = '<p class="empty">This isn’t here any more.</p>'

App = Callable[[Any, Any, Any], Awaitable[None]]

# A campaign draws one panel at a time, so that a busy one leaves threads for the others.
_turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


@dataclass
class Panel:
    url: str
    topics: set[str]
    versions: set[str]  # of the parts that the page has
    last_drawn: int | None = None  # a hash of its HTML


class Panels:
    def __init__(self, campaign_id: int, scope: dict[str, Any], pages: App, say: Callable[..., Any]) -> None:
        self.scope, self.pages, self.say = scope, pages, say
        self.turn = _turns.setdefault(campaign_id, asyncio.Lock())
        self.watched: dict[int, Panel] = {}  # by the page's number for each
        self.stale: set[int] = set()
        self.drawing: asyncio.Task[None] | None = None

    def hear(self, frame: str) -> None:
        """A page starts or stops watching a panel. Anything else raises ValueError."""
        home = self.scope["path"].removesuffix("socket/")
        match json.loads(frame):
            case {
                "watch": int(number),
                "url": str(url),
                "topics": str(topics),
                "versions": str(versions),
            } if url.startswith(home) and url.isascii() and len({number, *self.watched}) <= MOST_PANELS:
                self.watched[number] = Panel(url, {CAMPAIGN, *topics.split()}, set(versions.split()))
                self._draw_soon([number])  # it may have changed since the page got it
            case {"forget": int(number)}:
                self.watched.pop(number, None)
            case _:
                raise ValueError("That names no panel.")

    def follow(self, topics: frozenset[str]) -> None:
        self._draw_soon(number for number, panel in self.watched.items() if panel.topics & topics)

    def close(self) -> None:
        if self.drawing:
            self.drawing.cancel()

    def _draw_soon(self, numbers: Iterable[int]) -> None:
        self.stale.update(numbers)
        if self.stale and (not self.drawing or self.drawing.done()):
            self.drawing = asyncio.create_task(self._draw_stale())

    async def _draw_stale(self) -> None:
        with suppress(OSError, RuntimeError):  # the browser has gone
            while self.stale:
                await self._draw_next()

    async def _draw_next(self) -> None:
        async with self.turn:
            self.stale.remove(number := min(self.stale))  # a page numbers its main panel first
            if not (panel := self.watched.get(number)):
                return
            status, html = await self._fetch(panel.url)
        if status == HTTPStatus.SERVICE_UNAVAILABLE:
            self.stale.add(number)
            await asyncio.sleep(RETRY_AFTER_SECONDS)
            return
        if status == HTTPStatus.NOT_FOUND:
            html = GONE
        elif status != HTTPStatus.OK:
            return
        if hash(html) != panel.last_drawn and self.watched.get(number) is panel:
            changes = parts.without(html, panel.versions)
            panel.last_drawn, panel.versions = hash(html), parts.versions(html)
            await self.say({"panel": number, "html": changes})

    async def _fetch(self, url: str) -> tuple[int | None, str]:
        path, _, query = url.partition("?")
        headers = [header for header in self.scope["headers"] if header[0] != b"hx-request"]
        scope = self.scope | {
            "type": "http",
            "method": "GET",
            "scheme": self.scope["scheme"].replace("ws", "http"),
            "path": path,
            "query_string": query.encode(),
            "headers": [*headers, (b"hx-request", b"true")],
        }
        # Hanging up at once ends a download, which is streamed. A page is sent whole all the same.
        request = iter([{"type": "http.request"}, {"type": "http.disconnect"}])
        reply: list[dict[str, Any]] = []

        async def receive() -> dict[str, str]:
            return next(request)

        async def send(message: dict[str, Any]) -> None:
            reply.append(message)

        await self.pages(scope, receive, send)
        body = b"".join(message.get("body", b"") for message in reply)
        return reply[0]["status"] if reply else None, body.decode(errors="replace")
