"""Attacks, and applying their damage."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaign.access import Viewer
from campaign.feed import reading
from campaign.history.recorder import undoable
from campaign.web.decorators import action, gm_action, gm_page
from campaign.web.forms import cleaned
from characters.access import held_item
from characters.sheet.forms import edge_in
from play import access
from play.encounters import attacks
from play.encounters.forms import AttackForm, DamageForm
from rules import dice


@gm_page
def aim(request: HttpRequest, viewer: Viewer, creature_uid: str) -> HttpResponse:
    attacker = access.creature(viewer, creature_uid)
    targets = (
        access.allies(viewer.campaign) if attacker.is_foe else access.foes(viewer.member, hidden_too=False)
    )
    return render(
        request, "play/encounters/aim.html", {"viewer": viewer, "creature": attacker, "targets": targets}
    )


@gm_action
def creature_attack(request: HttpRequest, viewer: Viewer, creature_uid: str) -> None:
    attacker = access.creature(viewer, creature_uid)
    form, edge = AttackForm(request.POST), edge_in(request.POST)
    privacy = form.privacy(viewer.member)
    attacks.by_creature(viewer.member, attacker, form.target(viewer.member), edge, privacy, dice.fair)


@action
def attack(request: HttpRequest, viewer: Viewer, item_id: int) -> None:
    item = held_item(viewer, item_id)
    form, edge = AttackForm(request.POST), edge_in(request.POST)
    privacy = form.privacy(viewer.member)
    attacks.with_weapon(viewer.member, item, form.target(viewer.member), edge, privacy, dice.fair)


@gm_page
def choose_victim(request: HttpRequest, viewer: Viewer, uid: str) -> HttpResponse:
    entry = get_object_or_404(reading.visible(viewer.member), uid=uid)
    victims = [*access.foes(viewer.member, hidden_too=True), *access.allies(viewer.campaign)]
    context = {"viewer": viewer, "uid": uid, "blow": entry.gm_data.get("blow"), "victims": victims}
    return render(request, "play/encounters/victims.html", context)


@gm_action
@undoable
def apply_damage(request: HttpRequest, viewer: Viewer, uid: str) -> None:
    entry = get_object_or_404(reading.visible(viewer.member), uid=uid)
    sent = cleaned(DamageForm(request.POST))
    attacks.apply(viewer.member, entry, sent["aim"], sent["defence"], dice.fair)
