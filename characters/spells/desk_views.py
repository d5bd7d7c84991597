from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaign.access import Viewer
from campaign.web.decorators import gm_action, gm_page
from campaign.web.edits import Edit
from campaign.web.forms import cleaned
from characters.models import Spell
from characters.spells import spell_desk, spellcraft
from characters.spells.forms import SealForm, SettleForm


@gm_page
def desk(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return render(
        request,
        "characters/spells/desk.html",
        {"viewer": viewer, "cards": spell_desk.cards(viewer.campaign)},
    )


@gm_page
def rewrite(request: HttpRequest, viewer: Viewer, spell_id: int) -> HttpResponse:
    return render(
        request, "characters/spells/rewrite.html", {"viewer": viewer, "spell": _spell(viewer, spell_id)}
    )


@gm_action
def write(request: HttpRequest, viewer: Viewer, spell_id: int) -> None:
    spell_desk.write(_spell(viewer, spell_id), Edit.sent_in(request))


@gm_action
def seal(request: HttpRequest, viewer: Viewer, spell_id: int) -> None:
    spell_desk.seal(viewer.member, _spell(viewer, spell_id), cleaned(SealForm(request.POST))["intent"])


@gm_action
def waive(request: HttpRequest, viewer: Viewer, spell_id: int) -> None:
    spellcraft.waive(viewer.member, _spell(viewer, spell_id))


@gm_action
def show(request: HttpRequest, viewer: Viewer, spell_id: int) -> None:
    spell_desk.show(viewer.member, _spell(viewer, spell_id))


@gm_action
def settle(request: HttpRequest, viewer: Viewer, spell_id: int) -> None:
    spell_desk.settle(viewer.member, _spell(viewer, spell_id), **cleaned(SettleForm(request.POST)))


@gm_page
def print_cards(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    spells = [card.spell for card in spell_desk.cards(viewer.campaign)]
    return render(
        request, "characters/paper/cards.html", {"viewer": viewer, "spells": spells, "both_sides": True}
    )


def _spell(viewer: Viewer, spell_id: int) -> Spell:
    return get_object_or_404(spell_desk.spells(viewer.campaign), pk=spell_id)
