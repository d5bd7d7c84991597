"""Sockets that won't read and won't leave."""

import secrets
import socket
import statistics
import time
from base64 import b64encode
from contextlib import ExitStack

import psutil
from django.db import connection

from tests import wire
from tests.processes import eventually

LINES = 300


def deaf(server, seat):
    """A socket that is opened, and never read again."""
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    line.connect(("127.0.0.1", server.port))
    headers = {
        "Host": f"127.0.0.1:{server.port}",
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Key": b64encode(secrets.token_bytes(16)).decode(),
        "Cookie": wire.visitor(server.url, seat).headers["Cookie"],
    }
    lines = [f"GET {seat.url('table')}socket/ HTTP/1.1", *map(": ".join, headers.items()), "", ""]
    line.sendall("\r\n".join(lines).encode())
    assert line.recv(12) == b"HTTP/1.1 101"
    return line


def is_held(server, line):
    held = psutil.Process(server.process.pid).net_connections("tcp")
    return any(each.raddr == line.getsockname() for each in held)


def chatter(server, seat, listener, lines):
    """How long each long line took to reach someone who is listening, in milliseconds."""
    speaker, times = wire.visitor(server.url, seat), []
    for _ in range(lines):
        mark, start = secrets.token_hex(4), time.perf_counter()
        assert speaker.post(seat.url("say"), line=f"Hark {mark} {'&' * 450}", to="everyone").status == 204
        wire.frames_until(listener, mark)
        times.append(1000 * (time.perf_counter() - start))
    return times


def test_a_client_that_stops_reading_is_dropped_and_slows_nobody(launch, table):
    server = launch()
    with wire.listen(server.url, table.gm) as listener:
        wire.caught_up(listener)
        usual = statistics.median(chatter(server, table.gm, listener, 50))
        with deaf(server, table.kit) as line:
            assert is_held(server, line)
            times = chatter(server, table.ana, listener, LINES)
            eventually(lambda: not is_held(server, line))
        chatter(server, table.gm, listener, 1)
    # Loose, for a busy machine. Waiting on the stalled socket would cost seconds.
    assert max(times) < 3000
    print(f"median {usual:.1f} ms before, {statistics.median(times):.1f} ms beside the stalled client")


def test_sigterm_ends_the_server_within_three_seconds_whatever_is_open(launch, table):
    server = launch(*(["--workers", "2"] if connection.vendor == "postgresql" else []))
    with ExitStack() as stack:
        listeners = [stack.enter_context(wire.listen(server.url, table.gm)) for _ in range(6)]
        for listener in listeners:
            wire.caught_up(listener)
        stack.enter_context(deaf(server, table.kit))
        chatter(server, table.ana, listeners[0], LINES // 2)
        upload = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        upload.sendall(b"POST /sign-in/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\nhalf")
        chatter(server, table.ana, listeners[0], 1)

        start = time.perf_counter()
        server.process.terminate()
        server.process.communicate(timeout=3)  # workers share its output, so this waits for them too
        print(f"stopped in {time.perf_counter() - start:.2f} s")
