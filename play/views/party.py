"""Where a table opens, and the party at a glance."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaign.access import Viewer, gm_page, page
from campaign.views.panels import render_page
from characters import access
from characters.models import Character
from play import spell_desk
from rules.sheet import Edge


@page
def table(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if viewer.is_gm:
        return redirect("dashboard", viewer.table)
    if character := access.party(viewer).filter(player=viewer.member).last():
        return redirect("sheet", viewer.table, character.pk)
    return redirect("party", viewer.table)


@page
def party(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    put_away = viewer.campaign.characters.exclude(put_away_at=None)
    return render_page(request, viewer, "play/party.html", {"party": _party(viewer), "put_away": put_away})


@gm_page
def dashboard(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    # The desk is a panel of its own, so only the whole page asks for the cards.
    context = {"party": _party(viewer), "desk": lambda: spell_desk.cards(viewer.campaign)}
    return render_page(request, viewer, "play/dashboard.html", context)


def _party(viewer: Viewer) -> list[tuple[Character, object]]:
    characters = access.party(viewer).select_related("player").prefetch_related("items")
    return [(character, character.system.derive(character.sheet, Edge())) for character in characters]
