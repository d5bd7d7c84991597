from django.http import HttpRequest

from campaign.access import Viewer
from campaign.history.recorder import undoable
from campaign.web.decorators import action
from campaign.web.edits import Edit
from characters import access
from characters.health import wounds
from characters.health.forms import HarmForm
from rules import dice


@action
def roll(request: HttpRequest, viewer: Viewer, character_id: int, wound_id: int) -> None:
    wounds.roll(viewer.member, access.editable_wound(viewer, character_id, wound_id), dice.fair)


@action
@undoable
def keep(request: HttpRequest, viewer: Viewer, character_id: int, wound_id: int) -> None:
    wounds.keep(access.editable_wound(viewer, character_id, wound_id))


@action
@undoable
def reword(request: HttpRequest, viewer: Viewer, character_id: int, wound_id: int) -> None:
    wounds.reword(access.editable_wound(viewer, character_id, wound_id), Edit.sent_in(request))


@action
@undoable
def dismiss(request: HttpRequest, viewer: Viewer, character_id: int, wound_id: int) -> None:
    wounds.dismiss(viewer.member, access.editable_wound(viewer, character_id, wound_id))


@action
@undoable
def harm(request: HttpRequest, viewer: Viewer, character_id: int) -> None:
    character = access.editable(viewer, character_id)
    HarmForm(request.POST).deal(viewer.member, character, dice.fair)
