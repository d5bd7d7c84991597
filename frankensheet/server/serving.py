"""Open the port, get the data folder ready, and serve."""

import atexit
import errno
import multiprocessing
import signal
import socket
import sys
from contextlib import suppress

import django
import uvicorn
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import DatabaseError, connection, connections

from frankensheet import postgres
from frankensheet.server.stalled_sockets import ImpatientWebSocket
from rules.refusal import Refusal


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise ImproperlyConfigured(f"Port {port} is already in use. Pick another with --port.") from error
        raise ImproperlyConfigured(f"Can't listen on {host}, port {port}: {error.strerror}.") from error


def migrate() -> None:
    try:
        with postgres.migrating_alone():
            call_command("migrate", verbosity=0, skip_checks=True)
    except DatabaseError as error:
        place = "at DATABASE_URL" if postgres.in_use() else f"in {settings.DATA_DIR}"
        reason = str(error).partition("\n")[0]
        raise ImproperlyConfigured(f"Can't open the database {place}: {reason}.") from error


def collect_static() -> None:
    call_command("collectstatic", interactive=False, verbosity=0)


def prepare() -> None:
    """Migrate and collect static files, in a process of their own: the server would keep their memory."""
    helper = multiprocessing.Process(target=_prepare)
    helper.start()
    helper.join()
    if helper.exitcode:
        sys.exit(1)


def _prepare() -> None:
    django.setup()
    try:
        migrate()
    except (ImproperlyConfigured, Refusal) as reason:
        sys.exit(f"frankensheet: {reason}")
    collect_static()
    connections.close_all()


def serve(listener: socket.socket) -> None:
    # These need the models, so they wait for Django's set-up.
    from campaign import sweeper
    from campaign.discord import sender

    sweeper.keep_sweeping()
    sender.start()
    with suppress(KeyboardInterrupt):
        build().run([listener])


def serve_alone(listener: socket.socket) -> None:
    """As the only process. However it is asked to stop, it leaves the database in one file."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if not postgres.in_use():
        atexit.register(_empty_the_journal)  # by then, requests that were under way have finished
    serve(listener)


def _empty_the_journal() -> None:
    """SQLite would do this when its last connection closed, but other threads never close theirs."""
    try:
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    except DatabaseError as error:
        print(f"frankensheet: Keep the -wal file with the database: {error}.", file=sys.stderr)


def build() -> uvicorn.Server:
    config = uvicorn.Config(
        "frankensheet.asgi:application",
        lifespan="off",
        log_config=None,
        access_log=False,  # paths hold invite and sign-in links
        server_header=False,
        proxy_headers=bool(settings.TRUSTED_PROXIES),
        forwarded_allow_ips=settings.TRUSTED_PROXIES,
        ws=ImpatientWebSocket,
        ws_max_size=32 * 1024,  # a page says only which panels it shows
        ws_per_message_deflate=False,  # its buffers would outweigh all else that a socket holds
        timeout_keep_alive=120,  # or a tap after a pause would wait for a new connection
        timeout_graceful_shutdown=1,
    )
    return uvicorn.Server(config)
