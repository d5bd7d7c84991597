"""Sockets live on the event loop. Pages go through Django's WSGI handler, in a few threads."""

import os
import re
from typing import Any

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.wsgi import get_wsgi_application

from frankensheet import postgres
from frankensheet.whole_requests import App, WholeRequests

PAGE_THREADS = 4
TRANSFER_THREADS = 4
TRANSFER = re.compile(r"/export/$|^/campaigns/import/|/log/(?:markdown|csv)/$")


def _build() -> App:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "frankensheet.settings")
    django: Any = get_wsgi_application()

    # These need the models, so they wait for Django's set-up.
    from campaign import pictures
    from campaign.socket import sockets
    from play.archive import reading

    if postgres.in_use():
        from campaign import relay

        relay.start()

    def largest_body(path: str) -> int:
        usual: int = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        if path == "/campaigns/import/":
            return usual + reading.MOST_BYTES
        return usual + pictures.MOST_BYTES if path.endswith(("/picture/", "/portrait/")) else usual

    # An unbounded reply queue frees the thread however slowly the browser reads.
    pages = WSGIMiddleware(django, workers=PAGE_THREADS, send_queue_size=0)
    # Whole campaigns are too large to queue, and too slow to share threads with rolls.
    transfers = WSGIMiddleware(django, workers=TRANSFER_THREADS)

    async def http(scope: Any, receive: Any, send: Any) -> None:
        await (transfers if TRANSFER.search(scope["path"]) else pages)(scope, receive, send)

    whole_requests = WholeRequests(http, largest_body)

    async def route(scope: Any, receive: Any, send: Any) -> None:
        await (sockets if scope["type"] == "websocket" else whole_requests)(scope, receive, send)

    return route


application = _build()
