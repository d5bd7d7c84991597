"""From a tap to its result on each screen, in round trips and bytes, in a real browser on a slow network."""

import re
import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Browser, Locator, Page

from bench.browser import chromium, signed_in_as
from bench.delay import Delay
from bench.party import seat_party
from bench.server import Server
from bench.timing import succeeded
from bench.visitor import Visitor

ROUND_TRIP = 0.2  # seconds
NOTE_TAPS = "addEventListener('click', () => (window.tappedAt = Date.now()), true)"
# The server marks what it drew with a version or a uid, so nothing that the page does by itself counts.
NOTE_CHANGE = """(region) => {
  const mark = ({ dataset }) => dataset.part ?? dataset.uid;
  const marks = () => [...document.querySelectorAll(region)].map(mark).join();
  const before = marks();
  window.changedAt = 0;
  const observer = new MutationObserver(() => {
    if (marks() === before) return;
    window.changedAt = Date.now();
    observer.disconnect();
  });
  observer.observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


@dataclass(frozen=True)
class Screen:
    page: Page
    network: Delay

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=re.compile(name)).last


def measure(data: Path, *, quick: bool) -> dict[str, float]:
    with Server(data) as server, chromium() as browser:
        party = seat_party(server.url)
        (visitor, sheet), *others = party.sheets.items()
        succeeded(visitor.post(f"{sheet}field/", field="max_hp", value="+90", base=""))
        succeeded(visitor.post(f"{sheet}adjust/", counter="hp", amount=90, sign=1))
        succeeded(visitor.post(f"{sheet}items/add/", line="Feather (0 slots)"))
        succeeded(
            party.gm.post(f"{party.table}encounter/add/", line="Ogre, HP 9, attack +30, d2", side="in-view")
        )
        dashboard = party.gm.get(f"{party.table}dashboard/")
        victim, ogre = dashboard.find(r'id="fighter-(\w+)"'), dashboard.find(r"/creatures/(\w+)/")

        player, gm = _open(browser, server, visitor, sheet), _open(browser, server, party.gm, party.table)
        friend = _open(browser, server, others[0][0], sheet)
        for other in others[1:]:
            _open(browser, server, *other)

        def open_item() -> Locator:
            player.button("^Feather").click()
            return (
                player.page.get_by_role("dialog")
                .get_by_role("button", name=re.compile("^(Ready|Pockets)$"))
                .first
            )

        def be_attacked() -> Locator:
            succeeded(party.gm.post(f"{party.table}creatures/{ogre}/attack/", aim=victim, to="everyone"))
            return gm.button(r"^Apply \d+ damage")

        entries, row, hp = "#entries > *", f"#fighter-{victim}", "#stat-hp"
        taps: dict[str, tuple[Callable[[], Locator], dict[Screen, str]]] = {
            "roll": (lambda: player.button(r"^Lore 5\+"), {player: entries, gm: entries}),
            "edit": (lambda: player.button("Lose 1 HP"), {player: hp, gm: row}),
            "move": (open_item, {player: "#gear", friend: "#gear"}),
            "damage": (be_attacked, {gm: row, player: hp}),
        }
        figures: dict[str, float] = {}
        for name, (find, regions) in taps.items():
            samples = [_tap(find(), regions) for _ in range(3 if quick else 9)]
            for place, whose in enumerate(("own", "other")):
                trips, kilobytes = map(
                    statistics.median, zip(*(each[place] for each in samples), strict=True)
                )
                figures |= {
                    f"{name}_{whose}_trips": round(trips, 2),
                    f"{name}_{whose}_kb": round(kilobytes, 1),
                }
        return figures


def _open(browser: Browser, server: Server, visitor: Visitor, path: str) -> Screen:
    network = Delay(server.url, ROUND_TRIP / 2)
    page = signed_in_as(visitor, browser, network.url)
    page.add_init_script(NOTE_TAPS)
    page.goto(network.url + path)
    page.wait_for_selector("#connection[data-state=live]")
    return Screen(page, network)


def _tap(button: Locator, regions: dict[Screen, str]) -> list[tuple[float, float]]:
    """For each screen: how long until its region changed, and all that it was sent."""
    button.wait_for()
    time.sleep(3 * ROUND_TRIP)
    for screen, region in regions.items():
        screen.page.evaluate(NOTE_CHANGE, region)
        screen.network.received = 0
    button.click()
    time.sleep(4 * ROUND_TRIP)
    tapped_at = button.page.evaluate("tappedAt")
    changed_at = [screen.page.wait_for_function("() => changedAt").json_value() for screen in regions]
    return [
        ((moment - tapped_at) / 1000 / ROUND_TRIP, screen.network.received / 1000)
        for screen, moment in zip(regions, changed_at, strict=True)
    ]
