"""Every kind of page, action, import, export and command, on a campaign of any age."""

import asyncio
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import httpx

from bench import crowd
from bench.party import seat_party
from bench.server import Server
from bench.timing import median_ms, rss_mib, succeeded
from bench.visitor import Visitor
from rules.readers.sheets import read_sheet
from rules.readers.tables import read_table
from rules.registry import SYSTEMS

PAGES = (
    *(
        "dashboard/",
        "party/",
        "desk/",
        "encounter/",
        "prompts/",
        "invite/",
        "settings/",
        "rules/",
        "rules/amend/",
    ),
    *("tables/", "journal/", "journal/?shelf=note", "sessions/", "sessions/3/", "sessions/LAST/", "log/"),
    *("log/?session=LAST", "log/?q=nowhere", "log/?kind=Handouts", "luck/", "graveyard/", "characters/new/"),
    *(
        "search/?q=ferryman",
        "search/?q=nowhere",
        "characters/1/",
        "characters/1/history/",
        "characters/1/text/",
    ),
    *("characters/1/print/", "journal/FERRYMAN/"),
)
ACTIONS: dict[str, dict[str, str]] = {
    "characters/1/roll/": {"option": "ordinary:Stealth", "to": "everyone"},
    "characters/1/harm/": {"amount": "1", "heal": ""},
    "characters/1/items/add/": {"line": "Chalk"},
    "characters/create/": {},
    "feed/say/": {"line": "4d6kh3", "to": "everyone"},
    "loot/find/": {"gold": "5"},
    "journal/new/": {"title": "A page"},
    "journal/FERRYMAN/show/": {},
    "tables/zero-hp/roll/": {"to": "gm"},
    "encounter/add/": {"line": "Rat, HP 1"},
    "clock/": {"amount": "10"},
}
SOCKETS = 5000


def measure(data: Path, times: int) -> dict[str, float]:
    resource.setrlimit(resource.RLIMIT_NOFILE, (3 * SOCKETS, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    with Server(data) as server:
        grow = [sys.executable, "-m", "bench.long_campaign", str(data), str(times)]
        link, _ = subprocess.run(grow, check=True, capture_output=True, text=True).stdout.split()
        server.kill()
        figures = {"restart_s": _seconds(server.start)}
        gm = Visitor(server.url)
        table = gm.submit(link)
        ferryman = gm.get(f"{table}search/?q=ferryman").find(r'journal/(\w+)/">The Ferryman')

        def url(path: str) -> str:
            return table + path.replace("LAST", str(200 * times + 3)).replace("FERRYMAN", ferryman)

        def fetch(path: str, turn: int) -> None:
            succeeded(gm.get(url(path)))

        def act(path: str, turn: int) -> None:
            assert gm.post(url(path), **ACTIONS[path]).status < 400

        for path in PAGES:
            figures[f"GET {path}"] = median_ms(partial(fetch, path), 10)
        for path in ACTIONS:
            figures[f"POST {path}"] = median_ms(partial(act, path), 10)
        figures |= _in_and_out(server, gm, table, data) | _readers()
        return figures | asyncio.run(_many_sockets(server))


def _seconds(act: Callable[[], object]) -> float:
    start = time.perf_counter()
    act()
    return round(time.perf_counter() - start, 2)


def _in_and_out(server: Server, gm: Visitor, table: str, data: Path) -> dict[str, float]:
    gm.submit("/account/", name="Keeper", password="bench-password")
    headers = gm.headers | {"X-CSRFToken": gm.cookies["frankensheet_csrf"].value}
    with httpx.Client(base_url=server.url, headers=headers, timeout=600, trust_env=False) as client:

        def download(path: str) -> None:
            (data / "file").write_bytes(client.get(table + path).raise_for_status().content)

        def upload() -> None:
            assert (
                "\ndone "
                in client.post("/campaigns/import/", files={"file": (data / "file").read_bytes()}).text
            )

        backup = [sys.executable, "-m", "frankensheet", "backup", "--data", str(data)]
        return {
            "rss_before_mib": rss_mib(server),
            "log_csv_s": _seconds(lambda: download("log/csv/")),
            "export_s": _seconds(lambda: download("export/")),
            "import_s": _seconds(upload),
            "rss_after_mib": rss_mib(server),
            "backup_s": _seconds(lambda: subprocess.run(backup, check=True, capture_output=True)),
        }


def _readers() -> dict[str, float]:
    """Ten times the input should take ten times as long."""
    system = next(iter(SYSTEMS.values()))

    def table(rows: int, turn: int) -> None:
        read_table("\n".join(f"{row + 1} A result with 2d6 things in it" for row in range(rows)))

    def sheet(lines: int, turn: int) -> None:
        read_sheet("Name: Tam\nHP 3\n" + "Smells of hay\n" * lines, system)

    return {
        f"read_{reader.__name__}_{size}_ms": median_ms(partial(reader, size), 10)
        for reader in (table, sheet)
        for size in (100, 1000)
    }


async def _many_sockets(server: Server) -> dict[str, float]:
    """Twenty tables with about forty tabs open on each seat, and one more that is timed."""
    parties = [seat_party(server.url)]
    parties += [seat_party(server.url, parties[0].gm) for _ in range(20)]
    timed, *others = map(crowd.LiveTable, parties)
    await asyncio.gather(*map(timed.open, (timed.party.gm, *timed.party.sheets)))
    for table in others:
        seats = [table.party.gm, *table.party.sheets]
        for tab in range(SOCKETS // len(others)):
            await table.open(seats[tab % len(seats)])
    times = await crowd.steady([timed], 100, 20)
    return {
        "roll_ms_5000_sockets": round(1000 * statistics.median(times), 2),
        "roll_p95_ms_5000_sockets": round(1000 * statistics.quantiles(times, n=20)[-1], 2),
        "rss_mib_5000_sockets": rss_mib(server),
    }
