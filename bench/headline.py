"""The figures that stand beside the peer's: 100 parties of 6."""

import asyncio
import statistics
import time
from pathlib import Path

from bench import crowd
from bench.browser import chromium, signed_in_as
from bench.party import Party, seat_party
from bench.server import Server
from bench.timing import give_a_core_each, median_ms, rss_mib, succeeded
from bench.visitor import Visitor

PARTIES = 100
PACE = 20  # rolls a second


def measure(data: Path, *, quick: bool) -> dict[str, float]:
    samples = 200 if quick else 1000
    with Server(data) as server, Server(data, program="bench.plain") as yardstick:
        parties = [seat_party(server.url)]
        player, sheet = next(iter(parties[0].sheets.items()))
        parties += [seat_party(server.url, parties[0].gm) for _ in range(PARTIES - 1)]
        figures = _cold_load(server, player, sheet)
        give_a_core_each(server)
        give_a_core_each(yardstick)

        stock = Visitor(yardstick.url)
        stock.cookies = player.cookies

        def bump(turn: int) -> None:
            succeeded(stock.post(parties[0].table))

        figures["plain_ms"] = median_ms(bump, samples)
        # At the pace of roll_ms. A processor that has been idle is slower.
        figures["plain_paced_ms"] = median_ms(bump, samples // 5, lambda _: time.sleep(1 / PACE))

        def edit(turn: int) -> None:
            succeeded(player.post(f"{sheet}field/", field="xp", value=turn + 1, base=turn))

        def earn(turn: int) -> None:
            succeeded(player.post(f"{sheet}adjust/", counter="gold", amount=1, sign=1))

        figures["sheet_changed_ms"] = median_ms(lambda _: succeeded(player.get(sheet)), samples // 2, earn)
        figures["edit_ms"] = median_ms(edit, samples)
        return figures | asyncio.run(_live(server, parties, seconds=3 if quick else 15))


async def _live(server: Server, parties: list[Party], seconds: int) -> dict[str, float]:
    tables = [crowd.LiveTable(party) for party in parties]
    for table in tables:
        await asyncio.gather(*map(table.open, table.party.sheets))
    figures = {"rss_mib": rss_mib(server)}
    for table in tables:
        await table.open(table.party.gm)
    figures["roll_ms"] = round(1000 * statistics.median(await crowd.steady(tables, PACE * seconds, PACE)), 2)
    for at_once in (16, 8, 4, 1):
        times = await crowd.flat_out(tables, seconds, at_once)
        if (p95 := 1000 * statistics.quantiles(times, n=20)[-1]) < 100:
            break
    return figures | {"rolls_per_s": round(len(times) / seconds), "rolls_p95_ms": round(p95, 1)}


def _cold_load(server: Server, player: Visitor, sheet: str) -> dict[str, float]:
    """All that a browser with an empty cache fetches for a sheet, headers included."""
    with chromium() as browser:
        page = signed_in_as(player, browser, server.url)
        page.goto(server.url + sheet, wait_until="networkidle")
        sizes = page.evaluate(
            "['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type))"
            ".map((entry) => entry.transferSize)"
        )
    return {"cold_kb": round(sum(sizes) / 1000), "cold_requests": len(sizes)}
