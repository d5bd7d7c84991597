"""A relay on loopback that holds everything back for a while, as a distant network would."""

import asyncio
import threading
from contextlib import suppress
from urllib.parse import urlsplit


class Delay:
    """Reach the site through `url`. `received` counts the bytes that browsers were sent."""

    def __init__(self, site: str, each_way: float) -> None:
        self.port, self.each_way, self.received = urlsplit(site).port, each_way, 0
        self.loop = asyncio.new_event_loop()
        threading.Thread(target=self.loop.run_forever, daemon=True).start()
        starting = asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.server = asyncio.run_coroutine_threadsafe(starting, self.loop).result()
        self.url = f"http://127.0.0.1:{self.server.sockets[0].getsockname()[1]}"

    async def _connect(self, from_browser: asyncio.StreamReader, to_browser: asyncio.StreamWriter) -> None:
        with suppress(OSError):
            from_site, to_site = await asyncio.open_connection("127.0.0.1", self.port)
            await asyncio.gather(
                self._carry(from_browser, to_site, counted=False),
                self._carry(from_site, to_browser, counted=True),
            )

    async def _carry(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, *, counted: bool
    ) -> None:
        while data := await reader.read(65536):
            if counted:
                self.received += len(data)
            self.loop.call_later(self.each_way, writer.write, data)
        self.loop.call_later(self.each_way, writer.close)
