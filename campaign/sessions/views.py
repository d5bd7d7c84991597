from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaign.access import Viewer
from campaign.live.panels import render_page
from campaign.models import GameSession
from campaign.sessions import game_sessions
from campaign.sessions.forms import StartForm
from campaign.web.decorators import gm_action, gm_slow_action, page
from campaign.web.edits import Edit
from campaign.web.forms import cleaned


@page
def sessions(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    listed = viewer.campaign.sessions.defer("prose").order_by("-number")
    context = {"sessions": Paginator(listed, 50).get_page(request.GET.get("page"))}
    return render_page(request, viewer, "campaign/sessions/sessions.html", context)


@page
def now(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return render(request, "campaign/feed/feed.html#session", {"viewer": viewer})


@gm_action
def start(request: HttpRequest, viewer: Viewer) -> None:
    game_sessions.start(viewer.member, cleaned(StartForm(request.POST))["title"])


@gm_action
def end(request: HttpRequest, viewer: Viewer, number: int) -> None:
    game_sessions.end(viewer.member, numbered(viewer, number))


@gm_action
def reopen(request: HttpRequest, viewer: Viewer, number: int) -> None:
    game_sessions.reopen(viewer.member, numbered(viewer, number))


def _check_edit(request: HttpRequest, viewer: Viewer, number: int) -> Edit:
    return game_sessions.checked(numbered(viewer, number), Edit.sent_in(request))


@gm_slow_action(_check_edit)
def save_field(request: HttpRequest, viewer: Viewer, number: int, prepared: Edit) -> None:
    game_sessions.edit(viewer.member, numbered(viewer, number), prepared)


def numbered(viewer: Viewer, number: int) -> GameSession:
    return get_object_or_404(viewer.campaign.sessions, number=number)
