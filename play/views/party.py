"""Where a table opens, and the party at a glance."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaign.access import Viewer, gm_page, page
from campaign.views.panels import render_page
from characters import access
from characters.models import Fighter
from play import calls, clock, fighters, spell_desk
from rules.sheet import Edge
from rules.system import NPC_TABLE


@page
def table(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if viewer.is_gm:
        return redirect("dashboard", viewer.table)
    if character := access.party(viewer).filter(player=viewer.member).last():
        return redirect("sheet", viewer.table, character.pk)
    return redirect("party", viewer.table)


@page
def party(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return render_page(
        request, viewer, "play/party.html", {"party": _at_a_glance(fighters.party(viewer.campaign))}
    )


@gm_page
def dashboard(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    campaign = viewer.campaign
    allies = fighters.party(campaign)
    context = {
        "party": _at_a_glance(allies),
        "minutes_to_spare": clock.minutes_to_spare(allies),
        "calls": calls.kinds(campaign),
        "talks_to_npcs": NPC_TABLE in campaign.system.tables,
        # The desk is a panel of its own, so only the whole page asks for the cards.
        "desk": lambda: spell_desk.cards(campaign),
    }
    return render_page(request, viewer, "play/dashboard.html", context)


def _at_a_glance(allies: list[Fighter]) -> list[tuple[Fighter, object]]:
    return [(ally, ally.system.derive(ally.sheet, Edge())) for ally in allies]
