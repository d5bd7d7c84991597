"""Sockets live on the event loop. Pages go through Django's WSGI handler, in a few threads."""

import gc
import os
import re
from importlib import import_module
from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from frankensheet import postgres
from frankensheet.server.whole_requests import App, StreamedReplies, WholeRequests

PAGE_THREADS = 3
TRANSFER_THREADS = 4
TRANSFER = re.compile(r"/export/$|^/campaigns/import/|/log/(?:markdown|csv)/$")
PICTURE = re.compile(r"/(?:picture|portrait)/$")


def _build() -> App:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "frankensheet.settings")
    django: Any = get_wsgi_application()

    # These need the models, so they wait for Django's set-up.
    from campaign.live.socket import sockets
    from frankensheet.server.large_bodies import largest_body

    if postgres.in_use():
        from campaign.live import relay

        relay.start()

    usual_body: int = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    pages = WholeRequests(django, PAGE_THREADS, usual_body, largest_body)
    # Whole campaigns are too slow to share threads with rolls.
    transfers = StreamedReplies(django, TRANSFER_THREADS, usual_body, largest_body)
    # One picture at a time, since each may take a hundred megabytes to open.
    pictures = WholeRequests(django, 1, usual_body, largest_body)

    async def route(scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] == "websocket":
            await sockets(scope, receive, send, pages=route)
        elif TRANSFER.search(scope["path"]):
            await transfers(scope, receive, send)
        elif PICTURE.search(scope["path"]):
            await pictures(scope, receive, send)
        else:
            await pages(scope, receive, send)

    # What is loaded by now lives for good, so the collector needn't keep walking it.
    import_module(settings.ROOT_URLCONF)
    gc.collect()
    gc.freeze()
    return route


application = _build()
