import os
import statistics
import time
from collections.abc import Callable

import psutil

from bench.server import Server
from bench.visitor import Reply


def median_ms(act: Callable[[int], object], samples: int, prepare: Callable[[int], object] = int) -> float:
    """The first tenth of the turns only warm things up."""
    times = []
    for turn in range(samples + samples // 10):
        prepare(turn)
        start = time.perf_counter()
        act(turn)
        times.append(time.perf_counter() - start)
    return round(1000 * statistics.median(times[-samples:]), 2)


def succeeded(reply: Reply) -> None:
    assert reply.status in (200, 204), reply.text


def rss_mib(server: Server) -> float:
    process = psutil.Process(server.process.pid)
    return round(
        sum(each.memory_info().rss for each in (process, *process.children(recursive=True))) / 2**20, 1
    )


_CORES = sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else []


def give_a_core_each(server: Server) -> None:
    """The server on one, and the load on another."""
    if len(_CORES) > 1:
        for thread in psutil.Process(server.process.pid).threads():
            os.sched_setaffinity(thread.id, _CORES[:1])
        os.sched_setaffinity(0, _CORES[1:])
