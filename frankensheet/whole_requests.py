"""Hand a request to a thread only once all of it has arrived.

Otherwise a few stalled phones would hold every thread, and a POST cut off midway would save half a text.
"""

import asyncio
from collections.abc import Awaitable, Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from tempfile import SpooledTemporaryFile
from typing import Any

from a2wsgi.wsgi import build_environ

Message = dict[str, Any]
App = Callable[[Any, Any, Any], Awaitable[None]]

MEGABYTE = 1024 * 1024


class WholeRequests:
    """Serves a WSGI application. A reply is gathered whole, so a slow reader holds no thread."""

    def __init__(self, application: Any, threads: int, largest_body: Callable[[str], int]) -> None:
        self.application = application
        self.threads = ThreadPoolExecutor(threads, type(self).__name__)
        self.largest_body = largest_body  # by path

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        limit = self.largest_body(scope["path"])
        with SpooledTemporaryFile(MEGABYTE) as body:
            while (message := await receive())["type"] != "http.disconnect":
                body.write(message.get("body", b""))
                if body.tell() > limit:
                    await _refuse(send, limit)
                    break
                if not message.get("more_body"):
                    await self._answer(_environ(scope, body), receive, send)
                    break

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


async def _refuse(send: Any, limit: int) -> None:
    reason = f"That is too much to send at once. The limit is {limit // MEGABYTE:,} MB."
    headers = [(b"content-type", b"text/plain; charset=utf-8"), (b"connection", b"close")]
    await send({"type": "http.response.start", "status": 413, "headers": headers})
    await send({"type": "http.response.body", "body": reason.encode()})
