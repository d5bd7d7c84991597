"""Hand a request to the thread pool only once all of it has arrived.

Otherwise a few stalled phones would hold every thread, and a POST cut off midway would save half a text.
"""

from collections.abc import Awaitable, Callable
from tempfile import SpooledTemporaryFile
from typing import Any

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Any, Any, Any], Awaitable[None]]

CHUNK = 1024 * 1024


class WholeRequests:
    def __init__(self, app: App, largest_body: Callable[[str], int]) -> None:
        self.app = app
        self.largest_body = largest_body  # by path

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        limit = self.largest_body(scope["path"])
        with SpooledTemporaryFile(CHUNK) as body:
            while True:
                message = await receive()
                if message["type"] == "http.disconnect":
                    return
                body.write(message.get("body", b""))
                if (size := body.tell()) > limit:
                    await self._refuse(send, limit)
                    return
                if not message.get("more_body"):
                    break
            body.seek(0)

            async def replay() -> Message:
                return {"type": "http.request", "body": body.read(CHUNK), "more_body": body.tell() < size}

            # Django trusts Content-Length, which a proxy that sends chunks leaves out.
            headers = [header for header in scope["headers"] if header[0] != b"content-length"]
            await self.app(scope | {"headers": [*headers, (b"content-length", b"%d" % size)]}, replay, send)

    async def _refuse(self, send: Send, limit: int) -> None:
        reason = f"That is too much to send at once. The limit is {limit // CHUNK:,} MB."
        headers = [(b"content-type", b"text/plain; charset=utf-8"), (b"connection", b"close")]
        await send({"type": "http.response.start", "status": 413, "headers": headers})
        await send({"type": "http.response.body", "body": reason.encode()})
