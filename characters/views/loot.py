import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaign.access import Viewer, action, gm_action, gm_page, page
from campaign.edits import NumberField, clean
from campaign.history import undoable
from characters import access, loot
from characters.models import Character
from characters.templatetags import sheets
from rules.item_line import read_item
from rules.refusal import Refusal
from rules.sheet_limits import MOST_COUNTED

COINS = re.compile(r"\s*(\d[\d,]*) ?(?:gp|gold(?: pieces| coins)?)\s*$", re.I)  # a line that is only gold
AMOUNT = NumberField("Amount", 1, MOST_COUNTED)
GOLD = NumberField("Gold", 0, MOST_COUNTED, required=False)
QUANTITY = NumberField("How many", 1, 9999, required=False)
MOST_AT_ONCE = 50


@page
def stash(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return render(request, "loot/stash.html", sheets.stash(viewer))


@gm_page
def rewards(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    template = "loot/xp.html" if "xp" in request.GET else "loot/find.html"
    return render(request, template, {"viewer": viewer, "party": access.party(viewer)})


@action
@undoable
def find(request: HttpRequest, viewer: Viewer) -> None:
    lines = [line for line in request.POST.get("items", "").splitlines() if line.strip()]
    if len(lines) > MOST_AT_ONCE:
        raise Refusal(f"Add at most {MOST_AT_ONCE} items at a time.")
    holder = _holder(viewer, request.POST.get("to", ""))
    if holder:
        access.check_may_edit(viewer, holder)
    items, amounts = [], [request.POST.get("gold", "")]
    for line in lines:
        if coins := COINS.match(line):
            amounts.append(coins[1])
        else:
            items.append(read_item(line, viewer.campaign.system.gear.recognise))
    loot.find(viewer.member, items, sum(clean(GOLD, amount) or 0 for amount in amounts), holder)


@action
@undoable
def give(request: HttpRequest, viewer: Viewer, item_id: int) -> None:
    item = get_object_or_404(viewer.campaign.items, pk=item_id)
    if item.character and "from_stash" in request.POST:
        raise Refusal(f"{item.character} got to {item} first.")
    holder = _holder(viewer, request.POST.get("to", ""))
    if whose := item.character or holder:
        access.check_may_edit(viewer, whose)
    loot.give(viewer.member, item, holder, clean(QUANTITY, request.POST.get("how_many", "")))


@action
@undoable
def split(request: HttpRequest, viewer: Viewer, item_id: int) -> None:
    item = access.held_item(viewer, item_id)
    loot.split(item, clean(QUANTITY, request.POST.get("how_many", "")) or max(item.quantity // 2, 1))


@action
@undoable
def give_gold(request: HttpRequest, viewer: Viewer) -> None:
    giver, holder = (_holder(viewer, request.POST.get(side, "")) for side in ("from", "to"))
    if whose := giver or holder:
        access.check_may_edit(viewer, whose)
    loot.give_gold(viewer.member, clean(AMOUNT, request.POST.get("amount", "")), giver, holder)


@action
@undoable
def share_out(request: HttpRequest, viewer: Viewer) -> None:
    loot.share_out(viewer.member, _chosen(request, viewer))


@gm_action
@undoable
def award_xp(request: HttpRequest, viewer: Viewer) -> None:
    amount = clean(AMOUNT, request.POST.get("amount", ""))
    loot.award_xp(viewer.member, amount, _chosen(request, viewer), shared="shared" in request.POST)


@gm_action
@undoable
def bequeath(request: HttpRequest, viewer: Viewer, character_id: int) -> None:
    loot.bequeath(viewer.member, access.readable(viewer, character_id))


def _holder(viewer: Viewer, uid: str) -> loot.Holder:
    holder = access.party(viewer).filter(uid=uid).first() if uid else None
    if uid and not holder:
        raise Refusal("They aren’t in the party any more. Choose someone else.")
    return holder


def _chosen(request: HttpRequest, viewer: Viewer) -> list[Character]:
    called = request.POST.getlist("called")
    return [character for character in access.party(viewer) if character.uid in called]
