from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaign.access import Viewer, page
from campaign.views.panels import render_page
from campaign.views.sessions import numbered
from characters import access
from play import recaps


@page
def session(request: HttpRequest, viewer: Viewer, number: int) -> HttpResponse:
    found = numbered(viewer, number)
    context = {"session": found, "recap": recaps.recap(viewer.member, found), "can_edit": viewer.is_gm}
    return render_page(request, viewer, "sessions/session.html", context)


@page
def graveyard(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    gone = (
        access.remembered(viewer, deleted_too=True).exclude(fate="").select_related("player").order_by("-pk")
    )
    context = {
        "viewer": viewer,
        "gone": gone.only("name", "description", "level", "fate", "epitaph", "player__name", "campaign"),
    }
    return render(request, "play/graveyard.html", context)
