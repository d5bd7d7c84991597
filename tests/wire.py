"""The cast, talking to the running server over real connections."""

import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor

from bench.visitor import DEADLINE, Visitor


def visitor(site, seat, **headers):
    person = Visitor(site, {"HX-Request": "true", **headers})
    person.cookies["frankensheet_session"] = seat.client.cookies["frankensheet_session"].value
    person.cookies["frankensheet_csrf"] = "c" * 32
    return person


def listen(site, seat, after="", **headers):
    return visitor(site, seat, **headers).socket(seat.url("table"), after)


def frames_until(socket, text):
    """Every frame up to the first that holds the text."""
    frames = []
    while not frames or text not in frames[-1]:
        assert len(frames) < 1000, f"{text} never came"
        frames.append(socket.recv(DEADLINE))
    return frames


def caught_up(socket):
    return frames_until(socket, '"role"')


def uids(frames):
    return re.findall(r'data-uid="(\w+)"', "".join(json.loads(frame).get("entries", "") for frame in frames))


def at_once(acts):
    """Each act's result, with all of them released at the same moment."""
    start = threading.Barrier(len(acts))

    def run(act):
        start.wait(DEADLINE)
        return act()

    with ThreadPoolExecutor(len(acts)) as pool:
        return list(pool.map(run, acts))
