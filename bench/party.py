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


def seat_party(site: str, gm: Visitor | None = None) -> Party:
    if gm is None:
        (gm := Visitor(site)).submit("/sign-up/", name="GM", password="bench-password")
    members = gm.submit("/campaigns/new/", name="Bench", system_key="frankenrules")
    invite = gm.get(members).find(r'value="(http[^"]+/join/[^"]+)"')
    players = [Visitor(site) for _ in range(PLAYERS)]
    sheets = {player: player.submit(invite, name=f"Player {n}") for n, player in enumerate(players)}
    for player in players:
        player.connection.close()  # it opens again when it is next used
    return Party(members.removesuffix("invite/"), invite, gm, sheets)
