"""Hand a request to a thread only once all of it has arrived.

Otherwise a few stalled phones would hold every thread, and a POST cut off midway would save half a text.
"""

import asyncio
from collections.abc import Awaitable, Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from a2wsgi.wsgi import build_environ

Message = dict[str, Any]
App = Callable[[Any, Any, Any], Awaitable[None]]
# The largest body for a request, given its WSGI environ. It may raise Unwanted.
Allowance = Callable[[Any], int]

MEGABYTE = 1024 * 1024
LINGER_SECONDS = 30


class Unwanted(Exception):
    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status = status


class WholeRequests:
    """Serves a WSGI application. A reply is gathered whole, so a slow reader holds no thread."""

    def __init__(self, application: Any, threads: int, usual_body: int, largest_body: Allowance) -> None:
        self.application = application
        self.threads = ThreadPoolExecutor(threads, type(self).__name__)
        self.usual_body = usual_body
        self.largest_body = largest_body

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        with SpooledTemporaryFile(self.usual_body) as body:
            try:
                is_whole = await self._gather(scope, receive, body)
            except Unwanted as refusal:
                await _refuse(receive, send, refusal)
                return
            if is_whole:
                await self._answer(_environ(scope, body), receive, send)

    async def _gather(self, scope: Any, receive: Any, body: IO[bytes]) -> bool:
        """The usual body is held in memory. Nothing goes to disk until its sender is known to be allowed."""
        limit = self.usual_body
        while (message := await receive())["type"] != "http.disconnect":
            piece = message.get("body", b"")
            size = body.tell() + len(piece)
            if body.tell() <= self.usual_body < size:
                environ = _environ(scope, BytesIO())
                limit = await asyncio.get_running_loop().run_in_executor(
                    self.threads, self.largest_body, environ
                )
            if size > limit:
                raise Unwanted(
                    413, f"That is too much to send at once. The limit is {limit // MEGABYTE:,} MB."
                )
            body.write(piece)
            if not message.get("more_body"):
                return True
        return False

    async def _answer(self, environ: Any, receive: Any, send: Any) -> None:
        messages = await asyncio.get_running_loop().run_in_executor(self.threads, list, self._reply(environ))
        for message in messages:
            await send(message)

    def _reply(self, environ: Any) -> Generator[Message, None, None]:
        start: Message = {"type": "http.response.start"}

        def start_response(status: str, headers: list[tuple[str, str]]) -> None:
            start["status"] = int(status[:3])
            start["headers"] = [
                (name.encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers
            ]

        with closing(self.application(environ, start_response)) as pieces:
            yield start
            yield from (
                {"type": "http.response.body", "body": piece, "more_body": True} for piece in pieces if piece
            )
        yield {"type": "http.response.body"}


class StreamedReplies(WholeRequests):
    """For replies too large to gather. The thread waits for the browser, unless it has gone."""

    PATIENCE_SECONDS = 60

    async def _answer(self, environ: Any, receive: Any, send: Any) -> None:
        loop, gone = asyncio.get_running_loop(), asyncio.ensure_future(receive())

        def stream() -> None:
            with closing(self._reply(environ)) as messages:
                for message in messages:
                    if gone.done():
                        return
                    asyncio.run_coroutine_threadsafe(send(message), loop).result(self.PATIENCE_SECONDS)

        try:
            await loop.run_in_executor(self.threads, stream)
        finally:
            gone.cancel()


def _environ(scope: Any, body: Any) -> Any:
    # Django trusts Content-Length, which a proxy that sends chunks leaves out.
    length = str(body.tell())
    body.seek(0)
    return {**build_environ(scope, body), "CONTENT_LENGTH": length}


async def _refuse(receive: Any, send: Any, refusal: Unwanted) -> None:
    """For a while the rest is read and dropped: a sender who is cut off never shows the reason."""
    reason = str(refusal).encode()
    headers = [
        (b"content-type", b"text/plain; charset=utf-8"),
        (b"content-length", b"%d" % len(reason)),
        (b"connection", b"close"),
    ]
    await send({"type": "http.response.start", "status": refusal.status, "headers": headers})
    await send({"type": "http.response.body", "body": reason, "more_body": True})
    with suppress(TimeoutError):
        async with asyncio.timeout(LINGER_SECONDS):
            while (await receive()).get("more_body"):
                pass
    await send({"type": "http.response.body"})
