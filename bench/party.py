"""A campaign with its GM and five players, seated through the same pages that people use."""

from dataclasses import dataclass

from bench.visitor import Visitor

PLAYERS = 5


@dataclass(frozen=True)
class Party:
    table: str
    invite: str
    gm: Visitor
    sheets: dict[Visitor, str]


def seat_party(site: str) -> Party:
    gm = Visitor(site)
    members = gm.submit(
        gm.submit("/sign-up/", name="GM", password="bench-password"), name="Bench", system_key="frankenrules"
    )
    invite = gm.get(members).find(r'value="(http[^"]+/join/[^"]+)"')
    players = [Visitor(site) for _ in range(PLAYERS)]
    sheets = {player: player.submit(invite, name=f"Player {n}") for n, player in enumerate(players)}
    return Party(members.removesuffix("invite/"), invite, gm, sheets)
