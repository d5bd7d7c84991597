from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaign.access import Viewer, action, gm_action, gm_page
from campaign.edits import NumberField, clean
from play import clock, fighters, rests
from rules import dice

A_YEAR = 365 * 24 * 60
MINUTES = NumberField("Time", -A_YEAR, A_YEAR)
UNITS = {"minutes": 1, "hours": 60, "days": 24 * 60}


@gm_action
def advance(request: HttpRequest, viewer: Viewer) -> None:
    unit = UNITS.get(request.POST.get("unit", ""), 1)
    amount = clean(MINUTES, request.POST.get("amount", ""))
    clock.advance(viewer.member, clean(MINUTES, str(amount * unit)))


@gm_page
def who_rests(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    party = fighters.party(viewer.campaign)
    context = {"viewer": viewer, "party": party, "perils": clock.perils(party)}
    return render(request, "play/rest.html", context)


@action
def rest(request: HttpRequest, viewer: Viewer) -> None:
    allies = fighters.controlled_allies(viewer.member, request.POST.getlist("called"))
    rests.rest(viewer.member, allies, dice.fair, night="night" in request.POST, drink="drink" in request.POST)


@action
def tend(request: HttpRequest, viewer: Viewer) -> None:
    clock.tend(viewer.member, fighters.find(viewer.member, request.POST.get("uid", "")))
