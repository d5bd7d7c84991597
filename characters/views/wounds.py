from django.http import HttpRequest

from campaign.access import Viewer, action
from campaign.edits import Edit
from campaign.history import undoable
from characters import access, wounds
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
