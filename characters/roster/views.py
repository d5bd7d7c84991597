from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaign.access import Viewer
from campaign.history.recorder import undoable
from campaign.journal import pictures
from campaign.live.panels import render_page
from campaign.web.decorators import action, gm_action, page, slow_action
from campaign.web.edits import Edit
from campaign.web.forms import cleaned, uploaded
from campaign.web.replies import go_to
from characters import access
from characters.models import Character
from characters.roster import creation, fates
from characters.roster.forms import BuildForm, FateForm, HandOverForm, PortraitForm
from rules import dice
from rules.refusal import Refusal


@page
def build(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = BuildForm(viewer.campaign.system.creation_steps(), None)
    return render_page(
        request,
        viewer,
        "characters/roster/build.html",
        {"form": form, "rolled": creation.drafted(viewer.member)},
    )


@action
def roll_ahead(request: HttpRequest, viewer: Viewer) -> None:
    creation.roll_ahead(viewer.member, dice.fair)


@action
def create(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    answers = cleaned(BuildForm(viewer.campaign.system.creation_steps(), request.POST))
    character = creation.create(viewer.member, answers, dice.fair)
    return go_to(request, viewer.url_of("sheet", character.pk))


@page
def manage(request: HttpRequest, viewer: Viewer, character_id: int) -> HttpResponse:
    return render(
        request,
        "characters/roster/manage.html",
        {"viewer": viewer, "character": access.editable(viewer, character_id)},
    )


@gm_action
@undoable
def hand_over(request: HttpRequest, viewer: Viewer, character_id: int) -> None:
    character = access.editable(viewer, character_id)
    members = {str(member.pk): member for member in viewer.campaign.seated()}
    if not (player := members.get(cleaned(HandOverForm(request.POST))["player"])):
        raise Refusal("Choose someone who has a seat at the table.")
    fates.hand_over(viewer.member, character, player)


@action
def put_away(request: HttpRequest, viewer: Viewer, character_id: int) -> None:
    fates.put_away(viewer.member, _kept(viewer, character_id), FateForm(request.POST).fate())


@action
def bring_back(request: HttpRequest, viewer: Viewer, character_id: int) -> None:
    fates.bring_back(viewer.member, _kept(viewer, character_id))


@action
def purge(request: HttpRequest, viewer: Viewer, character_id: int) -> HttpResponse:
    fates.purge(viewer.member, _kept(viewer, character_id))
    return go_to(request, viewer.url_of("graveyard"))


@action
def write_epitaph(request: HttpRequest, viewer: Viewer, character_id: int) -> None:
    fates.write_epitaph(_kept(viewer, character_id), Edit.sent_in(request))


def _redraw(request: HttpRequest, viewer: Viewer, character_id: int) -> pictures.Redrawn | None:
    access.editable(viewer, character_id)
    if cleaned(PortraitForm(request.POST))["remove"]:
        return None
    return pictures.redraw(uploaded(request), pictures.PORTRAIT_SIDE)


@slow_action(_redraw)
def set_portrait(
    request: HttpRequest, viewer: Viewer, character_id: int, prepared: pictures.Redrawn | None
) -> None:
    fates.set_portrait(access.editable(viewer, character_id), prepared)


def _kept(viewer: Viewer, character_id: int) -> Character:
    """Whether or not they are still in the party."""
    character = get_object_or_404(viewer.campaign.characters, pk=character_id)
    access.check_controls(viewer.member, character)
    return character
