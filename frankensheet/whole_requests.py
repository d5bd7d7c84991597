"""Hand a request to the thread pool only once all of it has arrived.

Otherwise a few stalled phones would hold every thread, and a POST cut off midway would save half a text.
"""

from collections.abc import Awaitable, Callable
from typing import Any

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Any, Any, Any], Awaitable[None]]


class WholeRequests:
    def __init__(self, app: App, largest_body: int) -> None:
        self.app = app
        self.largest_body = largest_body

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        body = bytearray()
        while True:
            message = await receive()
            if message["type"] == "http.disconnect":
                return
            body += message.get("body", b"")
            if len(body) > self.largest_body:
                await self._refuse(send)
                return
            if not message.get("more_body"):
                break

        async def whole_body() -> Message:
            return {"type": "http.request", "body": bytes(body)}

        # Django trusts Content-Length, which a proxy that sends chunks leaves out.
        headers = [header for header in scope["headers"] if header[0] != b"content-length"]
        await self.app(
            scope | {"headers": [*headers, (b"content-length", b"%d" % len(body))]}, whole_body, send
        )

    async def _refuse(self, send: Send) -> None:
        reason = f"That is too much to send at once. The limit is {self.largest_body // 1024:,} KiB."
        headers = [(b"content-type", b"text/plain; charset=utf-8"), (b"connection", b"close")]
        await send({"type": "http.response.start", "status": 413, "headers": headers})
        await send({"type": "http.response.body", "body": reason.encode()})
