"""The cast, talking to the running server over real connections."""

import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from html.parser import HTMLParser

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


class PanelFinder(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.panels = []
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        if "data-topics" in (attributes := dict(attributes)):
            self.panels.append({"url": attributes["data-url"], "topics": attributes["data-topics"]})


def panels_on(*pages):
    found = {panel["url"]: panel for page in pages for panel in PanelFinder(page.text).panels}
    return list(found.values())


def watch(socket, *pages):
    """Watch every panel on these pages, as a browser that has none of their parts yet."""
    panels = panels_on(*pages)
    for number, panel in enumerate(panels):
        socket.send(json.dumps({"watch": number, "versions": "", **panel}))
    frames_until(socket, f'{{"panel": {len(panels) - 1},')


def settled(socket, seat):
    """Every frame up to now. Panels are drawn in order, so a new last one marks the end."""
    socket.send(json.dumps({"watch": 999, "url": seat.url("audiences"), "topics": "", "versions": ""}))
    frames = frames_until(socket, '{"panel": 999,')[:-1]
    socket.send(json.dumps({"forget": 999}))
    return frames
