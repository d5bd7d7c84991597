"""Several processes on one port. This one serves nothing: it replaces any worker that dies."""

import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from contextlib import suppress
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

import django
from django.conf import settings
from django.db import connection

from frankensheet.server import serving

STOP_WITHIN_SECONDS = 1.5
RESTART_AFTER_SECONDS = 1  # so that a worker that can't start doesn't spin


def serve(listener: socket.socket, count: int) -> None:
    connection.close()
    os.environ["FRANKENSHEET_SIGN_UP_PASS"] = settings.SIGN_UP_PASS
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    workers: list[BaseProcess] = []
    try:
        with suppress(KeyboardInterrupt):
            while True:
                while len(workers) < count:
                    workers.append(_start(listener))
                wait([worker.sentinel for worker in workers])
                print("A worker has died. Starting another.", file=sys.stderr)
                time.sleep(RESTART_AFTER_SECONDS)
                workers = [worker for worker in workers if worker.is_alive()]
    finally:
        _stop(workers)


def _start(listener: socket.socket) -> BaseProcess:
    worker = multiprocessing.get_context("spawn").Process(target=_work, args=[listener])
    worker.start()
    return worker


def _stop(workers: list[BaseProcess]) -> None:
    deadline = time.monotonic() + STOP_WITHIN_SECONDS
    for worker in workers:
        worker.terminate()
    for worker in workers:
        worker.join(max(deadline - time.monotonic(), 0))
        worker.kill()


def _work(listener: socket.socket) -> None:
    threading.Thread(target=_stop_when_orphaned, daemon=True).start()
    with suppress(KeyboardInterrupt):
        django.setup()
        serving.serve(listener)


def _stop_when_orphaned() -> None:
    """Or the workers of a server that was killed would keep its port from the next one."""
    if parent := multiprocessing.parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)
