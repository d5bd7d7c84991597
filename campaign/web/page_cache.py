"""Pages that are asked for again before anything in their campaign has changed."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse

from campaign.access import Viewer

MOST_PAGES = 48

_lock = threading.Lock()
_pages: OrderedDict[tuple[Any, ...], bytes] = OrderedDict()


def until_changed(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """For a page that shows only its campaign. Whatever tells open panels to refresh also retires it."""

    @wraps(view)
    def cached(request: HttpRequest, viewer: Viewer, **route: Any) -> HttpResponse:
        campaign, is_panel = viewer.campaign, "HTTP_HX_REQUEST" in request.META
        key = (
            *(viewer.member.pk, viewer.in_person.pk, request.path, request.META.get("QUERY_STRING")),
            *(campaign.revision, None if is_panel else campaign.sequence, viewer.hides_secrets(request)),
        )
        if (content := _pages.get(key)) is not None:
            return HttpResponse(content)
        response = view(request, viewer, **route)
        with _lock:
            _pages[key] = response.content
            if len(_pages) > MOST_PAGES:
                _pages.popitem(last=False)
        return response

    return cached
