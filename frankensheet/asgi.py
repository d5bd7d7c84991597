"""Sockets live on the event loop. Pages go through Django's WSGI handler, in a few threads."""

import os
from typing import Any

from a2wsgi import WSGIMiddleware
from channels.routing import ProtocolTypeRouter
from django.conf import settings
from django.core.wsgi import get_wsgi_application

from frankensheet.whole_requests import WholeRequests

PAGE_THREADS = 4


def _build() -> ProtocolTypeRouter:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "frankensheet.settings")
    django: Any = get_wsgi_application()

    from campaign.socket import sockets  # needs the models, so it waits for Django's set-up

    # An unbounded reply queue frees the thread however slowly the browser reads.
    pages = WSGIMiddleware(django, workers=PAGE_THREADS, send_queue_size=0)
    return ProtocolTypeRouter(
        {"http": WholeRequests(pages, settings.DATA_UPLOAD_MAX_MEMORY_SIZE), "websocket": sockets}
    )


application = _build()
