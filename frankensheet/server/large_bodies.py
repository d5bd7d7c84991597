"""Who may send more than the usual megabyte. It is asked before any of it is written to disk."""

from typing import Any

from django.conf import settings
from django.contrib import auth
from django.core.exceptions import PermissionDenied
from django.core.handlers.wsgi import WSGIRequest
from django.db import close_old_connections
from django.http import Http404
from django.urls import resolve

from campaign.access import find_viewer
from campaign.accounts import sign_ups
from campaign.accounts.browser_sessions import SessionStore
from campaign.journal import pictures
from campaign.models import User
from frankensheet.server.whole_requests import Unwanted
from play.archive import layout

IMPORT = "import-campaign"
PICTURES = ("add-picture", "set-portrait")


def largest_body(environ: Any) -> int:
    close_old_connections()  # as Django does before each request
    usual: int = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    request = WSGIRequest(environ)
    session_key = request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")
    request.session = SessionStore(session_key)
    try:
        route = resolve(request.path_info)
        if route.url_name not in (IMPORT, *PICTURES):
            return usual
        if not isinstance(user := auth.get_user(request), User):
            raise Unwanted(401, "You are signed out. Sign in again, and then choose the file.")
        if route.url_name in PICTURES:
            find_viewer(session_key, route.kwargs["campaign_key"])
            return usual + pictures.MOST_BYTES
        sign_ups.check_may_start_campaigns(user)
    except Http404 as error:
        raise Unwanted(404, "That isn’t here, or it belongs to a table where you have no seat.") from error
    except PermissionDenied as error:
        raise Unwanted(403, str(error)) from error
    return usual + layout.MOST_BYTES
