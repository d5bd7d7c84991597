"""The GM's foes and hirelings: adding, revealing, editing and removing them."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaign.access import Viewer
from campaign.history.recorder import undoable
from campaign.web.decorators import gm_action, gm_page
from campaign.web.edits import Edit
from campaign.web.forms import cleaned
from characters.health.forms import HarmForm
from play import access
from play.encounters import creatures
from play.encounters.forms import AddCreaturesForm, RemoveForm, RevealForm
from rules import dice


@gm_action
def add_creatures(request: HttpRequest, viewer: Viewer) -> None:
    sent = cleaned(AddCreaturesForm(request.POST))
    creatures.add(viewer.member, sent["line"], dice.fair, side=sent["side"], save=sent["save"])


@gm_action
def reveal(request: HttpRequest, viewer: Viewer) -> None:
    uid = cleaned(RevealForm(request.POST))["uid"]
    hidden = viewer.campaign.creatures.filter(hidden=True)
    creatures.reveal(viewer.member, list(hidden if uid is None else hidden.filter(uid=uid)))


@gm_action
def forget_creature(request: HttpRequest, viewer: Viewer, saved_id: int) -> None:
    creatures.forget(get_object_or_404(viewer.campaign.saved_creatures, pk=saved_id))


@gm_page
def creature(request: HttpRequest, viewer: Viewer, creature_uid: str) -> HttpResponse:
    found = access.creature(viewer, creature_uid)
    vocabulary = found.system.creatures
    context = {
        "viewer": viewer,
        "creature": found,
        "stats": [(key, stat, found.stats[key]) for key, stat in vocabulary.stats.items()],
        "skills": [(skill, f"d{sides}") for skill, sides in found.skills.items()],
        "skill_dice": vocabulary.skill_dice,
    }
    if "fields" in request.GET:
        return render(request, "play/encounters/creature.html#fields", context)
    return render(request, "play/encounters/creature.html", context)


@gm_action
@undoable
def save_field(request: HttpRequest, viewer: Viewer, creature_uid: str) -> None:
    creatures.edit(access.creature(viewer, creature_uid), Edit.sent_in(request))


@gm_action
@undoable
def harm(request: HttpRequest, viewer: Viewer, creature_uid: str) -> None:
    HarmForm(request.POST).deal(viewer.member, access.creature(viewer, creature_uid), dice.fair)


@gm_action
@undoable
def remove(request: HttpRequest, viewer: Viewer, creature_uid: str) -> None:
    creatures.remove(
        viewer.member, access.creature(viewer, creature_uid), **cleaned(RemoveForm(request.POST))
    )
