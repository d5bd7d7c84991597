"""Cut off a socket whose browser has stopped reading.

Uvicorn would close it politely, which waits for unsent data to drain, and so waits for ever.
"""

import asyncio
import socket

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

STALLED_AFTER_SECONDS = 5  # by then a page that is alive has given this socket up, and opened another
SEND_BUFFER = 128 * 1024  # left alone, the kernel keeps megabytes for each


class ImpatientWebSocket(WebSocketsSansIOProtocol):
    cut_off: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)

    def pause_writing(self) -> None:
        super().pause_writing()
        self.cut_off = self.loop.call_later(STALLED_AFTER_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self.cut_off:
            self.cut_off.cancel()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()
