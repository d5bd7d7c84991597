"""The fight's panels, and its rounds and turns."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaign.access import Viewer
from campaign.web.decorators import action, gm_action, gm_page, page
from campaign.web.forms import cleaned
from play import access
from play.encounters import panels, rounds, turns
from play.encounters.forms import CountForm, PlanForm, RoundForm
from rules import dice


@gm_page
def encounter(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return render(request, "play/encounters/encounter.html", panels.encounter(viewer))


@page
def fight(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return render(request, "play/encounters/fight.html", panels.fight(viewer))


@gm_action
def next_round(request: HttpRequest, viewer: Viewer) -> None:
    rounds.advance(viewer.member, cleaned(RoundForm(request.POST))["round"], dice.fair)


@action
def plan(request: HttpRequest, viewer: Viewer) -> None:
    sent = cleaned(PlanForm(request.POST))
    fighter = access.controlled(viewer.member, sent["uid"])
    turns.plan(viewer.member, fighter, sent["plan"], sent["advantage"] or 0, dice.fair)


@gm_action
def plan_for_the_foes(request: HttpRequest, viewer: Viewer) -> None:
    turns.plan_for_the_foes(viewer.member, dice.fair)


@gm_action
def count(request: HttpRequest, viewer: Viewer) -> None:
    turns.count_to(viewer.member, cleaned(CountForm(request.POST))["number"])


@gm_action
def end(request: HttpRequest, viewer: Viewer) -> None:
    rounds.end(viewer.member)
