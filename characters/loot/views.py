from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaign.access import Viewer
from campaign.history.recorder import undoable
from campaign.web.decorators import action, gm_action, gm_page, page
from campaign.web.forms import cleaned
from campaign.web.replies import done
from characters import access, panels
from characters.loot import giving
from characters.loot.forms import AwardForm, FindForm, GiveForm, GoldForm, SplitForm
from characters.models import Character
from characters.sheet.forms import CalledForm
from rules import dice
from rules.refusal import Refusal


@page
def stash(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return render(request, "characters/loot/stash.html", panels.stash(viewer))


@gm_page
def rewards(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    template = "characters/loot/xp.html" if "xp" in request.GET else "characters/loot/find.html"
    return render(request, template, {"viewer": viewer, "party": access.party(viewer)})


@action
@undoable
def find(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = FindForm(request.POST)
    holder = _holder(viewer, cleaned(form)["to"])
    if holder:
        access.check_controls(viewer.member, holder)
    items, gold, rolls = form.loot(viewer.campaign.system, dice.fair)
    return done(giving.find(viewer.member, items, gold, holder, rolls))


@action
@undoable
def give(request: HttpRequest, viewer: Viewer, item_id: int) -> HttpResponse:
    item = get_object_or_404(viewer.campaign.items, pk=item_id)
    sent = cleaned(GiveForm(request.POST))
    if item.character and sent["from_stash"]:
        raise Refusal(f"{item.character} got to {item} first.")
    holder = _holder(viewer, sent["to"])
    if whose := item.character or holder:
        access.check_controls(viewer.member, whose)
    return done(giving.give(viewer.member, item, holder, sent["how_many"]))


@action
@undoable
def split(request: HttpRequest, viewer: Viewer, item_id: int) -> HttpResponse:
    item = access.held_item(viewer, item_id)
    quantity = cleaned(SplitForm(request.POST))["how_many"] or max(item.quantity // 2, 1)
    return done(giving.split(item, quantity))


@action
@undoable
def give_gold(request: HttpRequest, viewer: Viewer) -> None:
    sent = cleaned(GoldForm(request.POST))
    giver, holder = _holder(viewer, sent["from"]), _holder(viewer, sent["to"])
    if whose := giver or holder:
        access.check_controls(viewer.member, whose)
    giving.give_gold(viewer.member, sent["amount"], giver, holder)


@action
@undoable
def share_out(request: HttpRequest, viewer: Viewer) -> None:
    giving.share_out(viewer.member, _chosen(viewer, cleaned(CalledForm(request.POST))["called"]))


@gm_action
@undoable
def award_xp(request: HttpRequest, viewer: Viewer) -> None:
    sent = cleaned(AwardForm(request.POST))
    giving.award_xp(viewer.member, sent["amount"], _chosen(viewer, sent["called"]), shared=sent["shared"])


@gm_action
@undoable
def bequeath(request: HttpRequest, viewer: Viewer, character_id: int) -> None:
    giving.bequeath(viewer.member, access.readable(viewer, character_id))


def _holder(viewer: Viewer, uid: str) -> giving.Holder:
    holder = access.party(viewer).filter(uid=uid).first() if uid else None
    if uid and not holder:
        raise Refusal("They aren’t in the party any more. Choose someone else.")
    return holder


def _chosen(viewer: Viewer, called: list[str]) -> list[Character]:
    return [character for character in access.party(viewer) if character.uid in called]
