import json
import statistics
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.party import Party, seat_party
from bench.server import Server
from bench.visitor import DEADLINE, Reply

WARM_UP, SAMPLES = 30, 300


def median_ms(act: Callable[[int], object]) -> float:
    times = []
    for turn in range(WARM_UP + SAMPLES):
        start = time.perf_counter()
        act(turn)
        times.append(time.perf_counter() - start)
    return round(1000 * statistics.median(times[WARM_UP:]), 2)


def succeeded(reply: Reply) -> None:
    assert reply.status in (200, 204), reply.text


def measure(party: Party) -> dict[str, float]:
    player, sheet = next(iter(party.sheets.items()))

    def edit(turn: int) -> None:
        succeeded(player.post(f"{sheet}field/", field="xp", value=turn + 1, base=turn))

    figures = {"sheet_ms": median_ms(lambda _: succeeded(player.get(sheet))), "edit_ms": median_ms(edit)}
    with ExitStack() as stack:
        sockets = [stack.enter_context(visitor.socket(party.table)) for visitor in (party.gm, *party.sheets)]

        def roll(turn: int) -> None:
            succeeded(player.post(f"{sheet}roll/", option="ordinary:Stealth", to="everyone"))
            for socket in sockets:
                while "entries" not in json.loads(socket.recv(DEADLINE)):
                    pass

        return figures | {"roll_ms": median_ms(roll)}


with TemporaryDirectory() as data, Server(Path(data)) as server:
    print(json.dumps(measure(seat_party(server.url)), indent=2))
