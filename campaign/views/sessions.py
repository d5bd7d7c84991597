"""Game sessions, the log and the luck charts."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaign import game_sessions, retelling
from campaign import luck as tallies
from campaign.access import Viewer, gm_action, page, slow_action
from campaign.edits import Edit, clean
from campaign.log import Sought, look_back, search_words
from campaign.models import GameSession
from campaign.views.panels import render_page
from rules.refusal import Refusal


@page
def sessions(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    listed = viewer.campaign.sessions.defer("prose").order_by("-number")
    context = {"sessions": Paginator(listed, 50).get_page(request.GET.get("page"))}
    return render_page(request, viewer, "sessions/sessions.html", context)


@page
def now(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return render(request, "feed/feed.html#session", {"viewer": viewer})


@gm_action
def start(request: HttpRequest, viewer: Viewer) -> None:
    game_sessions.start(viewer.member, clean(game_sessions.FIELDS["title"], request.POST.get("title", "")))


@gm_action
def end(request: HttpRequest, viewer: Viewer, number: int) -> None:
    game_sessions.end(viewer.member, numbered(viewer, number))


@gm_action
def reopen(request: HttpRequest, viewer: Viewer, number: int) -> None:
    game_sessions.reopen(viewer.member, numbered(viewer, number))


def _check_edit(request: HttpRequest, viewer: Viewer, number: int) -> Edit:
    if not viewer.is_gm:
        raise Http404
    return game_sessions.checked(numbered(viewer, number), Edit.sent_in(request))


@slow_action(_check_edit)
def save_field(request: HttpRequest, viewer: Viewer, number: int, prepared: Edit) -> None:
    game_sessions.edit(viewer.member, numbered(viewer, number), prepared)


@page
def log(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    query = request.GET
    found = look_back(viewer.member, sought_in(request, viewer), query.get("from", ""))
    context = {"found": found, "categories": (*retelling.CATEGORIES, retelling.NEWS)}
    return render_page(request, viewer, "sessions/log.html", context)


@page
def luck(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    everyone = tallies.spreads(viewer.member)
    chosen = [each for each in everyone if each[0] == request.GET.get("of")] or everyone
    context = {"viewer": viewer, "luck": everyone, "chosen": chosen[0] if chosen else None}
    return render(request, "sessions/luck.html", context)


def sought_in(request: HttpRequest, viewer: Viewer) -> Sought:
    query = request.GET
    number, category = query.get("session", "").strip(), query.get("kind", "")
    sessions = viewer.campaign.sessions.defer("prose")
    session = sessions.filter(number=int(number[:9])).first() if number.isdecimal() else None
    if number and not session:
        raise Refusal("There is no session with that number.")
    return Sought(
        search_words(query.get("q", "")),
        subject=query.get("character", "")[:16].replace("\0", ""),
        category=category if category in (*retelling.CATEGORIES, retelling.NEWS) else "",
        session=session,
    )


def numbered(viewer: Viewer, number: int) -> GameSession:
    return get_object_or_404(viewer.campaign.sessions, number=number)
