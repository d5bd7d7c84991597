from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse

from campaign.access import Viewer, action, gm_action, page
from campaign.forms import cleaned
from campaign.replies import go_to
from campaign.views.panels import render_page
from characters import access, roster
from characters.forms import BuildForm
from characters.models import Character
from rules import dice
from rules.refusal import Refusal


@page
def build(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = BuildForm(viewer.campaign.system.creation_steps(), None)
    return render_page(
        request, viewer, "characters/build.html", {"form": form, "rolled": roster.drafted(viewer.member)}
    )


@action
def roll_ahead(request: HttpRequest, viewer: Viewer) -> None:
    roster.roll_ahead(viewer.member, dice.fair)


@action
def create(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    answers = cleaned(BuildForm(viewer.campaign.system.creation_steps(), request.POST))
    character = roster.create(viewer.member, answers, dice.fair)
    return go_to(request, reverse("sheet", args=[viewer.table, character.pk]))


@gm_action
def hand_over(request: HttpRequest, viewer: Viewer, character_id: int) -> None:
    character = access.editable(viewer, character_id)
    members = {str(member.pk): member for member in viewer.campaign.seated()}
    if not (player := members.get(request.POST.get("player", ""))):
        raise Refusal("Choose someone who has a seat at the table.")
    roster.hand_over(viewer.member, character, player)


@action
def put_away(request: HttpRequest, viewer: Viewer, character_id: int) -> None:
    fate = Character.Fate.DEAD if "dead" in request.POST else Character.Fate.RETIRED
    roster.put_away(viewer.member, access.editable(viewer, character_id), fate)


@action
def bring_back(request: HttpRequest, viewer: Viewer, character_id: int) -> None:
    character = get_object_or_404(viewer.campaign.characters, pk=character_id)
    access.check_may_edit(viewer, character)
    roster.bring_back(viewer.member, character)
