"""Where a campaign opens, and the party at a glance."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaign.access import Viewer
from campaign.live.panels import render_page
from campaign.web.decorators import gm_page, page
from characters.access import remembered
from characters.models import Fighter
from characters.spells import spell_desk
from play import access
from play.calls import open_calls
from play.exploration import clock
from play.party.prompts import gather
from rules.rule_set import NPC_TABLE
from rules.sheet import Edge


@page
def front_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if viewer.is_gm:
        return redirect("dashboard", viewer.campaign_key)
    if character := viewer.member.characters.filter(fate="").last():
        return redirect("sheet", viewer.campaign_key, character.pk)
    return redirect("party", viewer.campaign_key)


@page
def party(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return render_page(
        request, viewer, "play/party/party.html", {"party": _at_a_glance(access.allies(viewer.campaign))}
    )


@gm_page
def dashboard(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    campaign = viewer.campaign
    allies = access.allies(campaign)
    context = {
        "party": _at_a_glance(allies),
        "minutes_to_spare": clock.minutes_to_spare(allies),
        "calls": open_calls.kinds(campaign),
        "talks_to_npcs": NPC_TABLE in campaign.system.tables,
        # The desk is a panel of its own, so only the whole page asks for the cards.
        "desk": lambda: spell_desk.cards(campaign),
    }
    return render_page(request, viewer, "play/party/dashboard.html", context)


def _at_a_glance(allies: list[Fighter]) -> list[tuple[Fighter, object]]:
    return [(ally, ally.system.derive(ally.sheet, Edge())) for ally in allies]


@page
def prompts(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return render(request, "play/party/prompts.html", gather(viewer))


@page
def graveyard(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    gone = remembered(viewer, deleted_too=True).exclude(fate="").select_related("player").order_by("-pk")
    context = {
        "viewer": viewer,
        "gone": gone.only("name", "description", "level", "fate", "epitaph", "player__name", "campaign"),
    }
    return render(request, "play/party/graveyard.html", context)
