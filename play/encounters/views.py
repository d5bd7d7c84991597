from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaign.access import Viewer
from campaign.feed import chat, reading
from campaign.history.recorder import undoable
from campaign.web.decorators import action, gm_action, gm_page, page
from campaign.web.edits import Edit, NumberField, clean
from characters.access import held_item
from characters.health.forms import HarmForm
from characters.models import Fighter
from characters.sheet.forms import edge_in
from play import access
from play.encounters import attacks, creatures, rounds, turns
from play.models import Creature
from play.templatetags import play as panels
from rules import dice

ROUND = NumberField("Round", 0, 1_000_000)
ADVANTAGE = NumberField("Bonus", -1, 1, required=False)


@gm_page
def encounter(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return render(request, "play/encounter.html", panels.encounter(viewer))


@page
def fight(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return render(request, "play/fight.html", panels.fight(viewer))


@gm_action
def next_round(request: HttpRequest, viewer: Viewer) -> None:
    rounds.advance(viewer.member, clean(ROUND, request.POST.get("round", "")), dice.fair)


@action
def plan(request: HttpRequest, viewer: Viewer) -> None:
    fighter = access.controlled(viewer.member, request.POST.get("uid", ""))
    advantage = clean(ADVANTAGE, request.POST.get("advantage", "")) or 0
    turns.plan(viewer.member, fighter, request.POST.get("plan", ""), advantage, dice.fair)


@gm_action
def plan_for_the_foes(request: HttpRequest, viewer: Viewer) -> None:
    turns.plan_for_the_foes(viewer.member, dice.fair)


@gm_action
def count(request: HttpRequest, viewer: Viewer) -> None:
    turns.count_to(viewer.member, clean(ROUND, request.POST.get("number", "")))


@gm_action
def end(request: HttpRequest, viewer: Viewer) -> None:
    rounds.end(viewer.member)


@gm_action
def add_creatures(request: HttpRequest, viewer: Viewer) -> None:
    line, side = request.POST.get("line", ""), request.POST.get("side", "")
    creatures.add(viewer.member, line, dice.fair, side=side, save="save" in request.POST)


@gm_action
def reveal(request: HttpRequest, viewer: Viewer) -> None:
    """One foe, or all of them."""
    hidden = viewer.campaign.creatures.filter(hidden=True)
    creatures.reveal(
        viewer.member, list(hidden.filter(uid=request.POST["uid"]) if "uid" in request.POST else hidden)
    )


@gm_action
def forget_creature(request: HttpRequest, viewer: Viewer, saved_id: int) -> None:
    creatures.forget(get_object_or_404(viewer.campaign.saved_creatures, pk=saved_id))


@gm_page
def creature(request: HttpRequest, viewer: Viewer, creature_uid: str) -> HttpResponse:
    found = _creature(viewer, creature_uid)
    vocabulary = found.system.creatures
    context = {
        "viewer": viewer,
        "creature": found,
        "can_edit": True,
        "stats": [(key, stat, found.stats[key]) for key, stat in vocabulary.stats.items()],
        "skills": [(skill, f"d{sides}") for skill, sides in found.skills.items()],
        "skill_dice": vocabulary.skill_dice,
    }
    return render(request, "play/creature.html" + "#fields" * ("fields" in request.GET), context)


@gm_action
@undoable
def save_field(request: HttpRequest, viewer: Viewer, creature_uid: str) -> None:
    creatures.edit(_creature(viewer, creature_uid), Edit.sent_in(request))


@gm_action
@undoable
def harm(request: HttpRequest, viewer: Viewer, creature_uid: str) -> None:
    HarmForm(request.POST).deal(viewer.member, _creature(viewer, creature_uid), dice.fair)


@gm_action
@undoable
def remove(request: HttpRequest, viewer: Viewer, creature_uid: str) -> None:
    creatures.remove(viewer.member, _creature(viewer, creature_uid), dead="dead" in request.POST)


@gm_page
def aim(request: HttpRequest, viewer: Viewer, creature_uid: str) -> HttpResponse:
    attacker = _creature(viewer, creature_uid)
    targets = (
        access.allies(viewer.campaign) if attacker.is_foe else access.foes(viewer.member, hidden_too=False)
    )
    return render(request, "play/aim.html", {"viewer": viewer, "creature": attacker, "targets": targets})


@gm_action
def creature_attack(request: HttpRequest, viewer: Viewer, creature_uid: str) -> None:
    attacker, edge = _creature(viewer, creature_uid), edge_in(request.POST)
    privacy = chat.privacy_for(viewer.member, request.POST.get("to", ""))
    attacks.by_creature(viewer.member, attacker, _target(request, viewer), edge, privacy, dice.fair)


@action
def attack(request: HttpRequest, viewer: Viewer, item_id: int) -> None:
    item = held_item(viewer, item_id)
    privacy = chat.privacy_for(viewer.member, request.POST.get("to", ""))
    edge = edge_in(request.POST)
    attacks.with_weapon(viewer.member, item, _target(request, viewer), edge, privacy, dice.fair)


@gm_page
def choose_victim(request: HttpRequest, viewer: Viewer, uid: str) -> HttpResponse:
    entry = get_object_or_404(reading.visible(viewer.member), uid=uid)
    victims = [*access.foes(viewer.member, hidden_too=True), *access.allies(viewer.campaign)]
    context = {"viewer": viewer, "uid": uid, "blow": entry.gm_data.get("blow"), "victims": victims}
    return render(request, "play/victims.html", context)


@gm_action
@undoable
def apply_damage(request: HttpRequest, viewer: Viewer, uid: str) -> None:
    entry = get_object_or_404(reading.visible(viewer.member), uid=uid)
    attacks.apply(
        viewer.member, entry, request.POST.get("aim", ""), request.POST.get("defence", ""), dice.fair
    )


def _creature(viewer: Viewer, uid: str) -> Creature:
    return get_object_or_404(viewer.campaign.creatures, uid=uid)


def _target(request: HttpRequest, viewer: Viewer) -> Fighter | None:
    return access.find(viewer.member, uid) if (uid := request.POST.get("aim")) else None
