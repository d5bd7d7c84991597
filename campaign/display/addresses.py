"""The addresses that a page links to."""

from django.http import HttpRequest

from campaign.access import Viewer
from campaign.models import Member


def querystring(request: HttpRequest, **changes: str | int | None) -> str:
    """The request's query, with some values changed. None removes one."""
    query = request.GET.copy()
    for name, value in changes.items():
        if value is None:
            query.pop(name, None)
        else:
            query[name] = str(value)
    return f"?{query.urlencode()}"


def seen_by(viewer: Viewer, player: Member) -> str:
    """The campaign, in a URL, as that player sees it."""
    return Viewer(player, onlooker=viewer.member).campaign_key
