from django.http import HttpRequest, HttpResponse

from campaign.access import Viewer
from campaign.live.panels import render_page
from campaign.sessions.views import numbered
from campaign.web.decorators import page
from play import recaps


@page
def session(request: HttpRequest, viewer: Viewer, number: int) -> HttpResponse:
    found = numbered(viewer, number)
    context = {"session": found, "recap": recaps.recap(viewer.member, found), "can_edit": viewer.is_gm}
    return render_page(request, viewer, "play/recaps/session.html", context)
