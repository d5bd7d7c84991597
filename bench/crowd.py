"""Many tables at once: every seat has a socket open, and rolls are timed until the others hear of them."""

import asyncio
import secrets
import time
from collections.abc import Sequence

from websockets.asyncio.client import ClientConnection, connect

from bench.party import Party
from bench.visitor import DEADLINE, Visitor

ROLL = "option=ordinary:Stealth&to=everyone"


class LiveTable:
    def __init__(self, party: Party) -> None:
        self.party = party
        self.roller, self.sheet = next(iter(party.sheets.items()))
        self.to_hear, self.heard = 0, asyncio.Event()
        self.listening: list[asyncio.Task[None]] = []

    async def open(self, visitor: Visitor) -> None:
        url = f"ws://{visitor.address}{self.party.table}socket/"
        socket = await connect(url, additional_headers=visitor.headers, proxy=None, ping_interval=None)
        while '"role"' not in str(await socket.recv()):
            pass
        self.listening.append(asyncio.create_task(self._listen(socket, counts=visitor is not self.roller)))

    async def _listen(self, socket: ClientConnection, *, counts: bool) -> None:
        async for frame in socket:
            if counts and str(frame).startswith('{"entries"'):
                self.to_hear -= 1
                if not self.to_hear:
                    self.heard.set()

    async def roll(self, line: tuple[asyncio.StreamReader, asyncio.StreamWriter]) -> float:
        """Seconds until the last of the five others has it."""
        reader, writer = line
        headers = self.roller.headers | {
            "Host": self.roller.address,
            "X-CSRFToken": self.roller.cookies["frankensheet_csrf"].value,
            "Idempotency-Key": secrets.token_hex(8),
            "Content-Type": "application/x-www-form-urlencoded",
            "Content-Length": str(len(ROLL)),
        }
        request = [
            f"POST {self.sheet}roll/ HTTP/1.1",
            *(f"{name}: {value}" for name, value in headers.items()),
            "",
            ROLL,
        ]
        self.to_hear = len(self.party.sheets)
        self.heard.clear()
        start = time.perf_counter()
        writer.write("\r\n".join(request).encode())
        async with asyncio.timeout(DEADLINE):
            await self.heard.wait()
            taken = time.perf_counter() - start
            assert b" 204 " in await reader.readuntil(b"\r\n\r\n")
        return taken

    async def line(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        host, _, port = self.roller.address.partition(":")
        return await asyncio.open_connection(host, int(port))


async def steady(tables: Sequence[LiveTable], rolls: int, per_second: int) -> list[float]:
    line, start, times = await tables[0].line(), time.perf_counter(), []
    for turn in range(rolls):
        await asyncio.sleep(start + turn / per_second - time.perf_counter())
        times.append(await tables[turn % len(tables)].roll(line))
    return times


async def flat_out(tables: Sequence[LiveTable], seconds: float, at_once: int) -> list[float]:
    """Each of several lanes rolls at its own tables, again as soon as the last roll has been heard."""
    end = time.perf_counter() + seconds
    times: list[float] = []

    async def lane(own: Sequence[LiveTable]) -> None:
        line = await own[0].line()
        while time.perf_counter() < end:
            times.append(await own[len(times) % len(own)].roll(line))

    await asyncio.gather(*(lane(tables[first::at_once]) for first in range(at_once)))
    return times
