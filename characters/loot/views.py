import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaign.access import Viewer
from campaign.history.recorder import undoable
from campaign.web.decorators import action, gm_action, gm_page, page
from campaign.web.edits import NumberField, clean
from campaign.web.replies import done
from characters import access
from characters.loot import giving
from characters.models import Character
from characters.templatetags import sheets
from rules import dice
from rules.dice import notation
from rules.readers import coins
from rules.readers.item_line import read_item
from rules.refusal import Refusal
from rules.sheet_limits import MOST_COUNTED

BULLET = re.compile(r"^\s*[-*•]\s")
AMOUNT = NumberField("Amount", 1, MOST_COUNTED)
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
def find(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    lines = [BULLET.sub("", line) for line in request.POST.get("items", "").splitlines() if line.strip()]
    if len(lines) > MOST_AT_ONCE:
        raise Refusal(f"Add at most {MOST_AT_ONCE} items at a time.")
    holder = _holder(viewer, request.POST.get("to", ""))
    if holder:
        access.check_controls(viewer.member, holder)
    typed = request.POST.get("gold", "").strip() or "0"
    items, amounts = [], [coins.read_gold(coins.amount_in(typed) or typed)]
    for line in lines:
        if amount := coins.amount_in(line):
            amounts.append(coins.read_gold(amount))
        else:
            items.append(read_item(line, viewer.campaign.system.gear.recognise))
    rolls = [notation.roll(each, dice.fair) for each in amounts if not isinstance(each, int)]
    gold = sum(each for each in amounts if isinstance(each, int)) + sum(max(roll.total, 0) for roll in rolls)
    return done(giving.find(viewer.member, items, gold, holder, rolls))


@action
@undoable
def give(request: HttpRequest, viewer: Viewer, item_id: int) -> HttpResponse:
    item = get_object_or_404(viewer.campaign.items, pk=item_id)
    if item.character and "from_stash" in request.POST:
        raise Refusal(f"{item.character} got to {item} first.")
    holder = _holder(viewer, request.POST.get("to", ""))
    if whose := item.character or holder:
        access.check_controls(viewer.member, whose)
    return done(giving.give(viewer.member, item, holder, clean(QUANTITY, request.POST.get("how_many", ""))))


@action
@undoable
def split(request: HttpRequest, viewer: Viewer, item_id: int) -> HttpResponse:
    item = access.held_item(viewer, item_id)
    quantity = clean(QUANTITY, request.POST.get("how_many", "")) or max(item.quantity // 2, 1)
    return done(giving.split(item, quantity))


@action
@undoable
def give_gold(request: HttpRequest, viewer: Viewer) -> None:
    giver, holder = (_holder(viewer, request.POST.get(side, "")) for side in ("from", "to"))
    if whose := giver or holder:
        access.check_controls(viewer.member, whose)
    giving.give_gold(viewer.member, clean(AMOUNT, request.POST.get("amount", "")), giver, holder)


@action
@undoable
def share_out(request: HttpRequest, viewer: Viewer) -> None:
    giving.share_out(viewer.member, _chosen(request, viewer))


@gm_action
@undoable
def award_xp(request: HttpRequest, viewer: Viewer) -> None:
    amount = clean(AMOUNT, request.POST.get("amount", ""))
    giving.award_xp(viewer.member, amount, _chosen(request, viewer), shared="shared" in request.POST)


@gm_action
@undoable
def bequeath(request: HttpRequest, viewer: Viewer, character_id: int) -> None:
    giving.bequeath(viewer.member, access.readable(viewer, character_id))


def _holder(viewer: Viewer, uid: str) -> giving.Holder:
    holder = access.party(viewer).filter(uid=uid).first() if uid else None
    if uid and not holder:
        raise Refusal("They aren’t in the party any more. Choose someone else.")
    return holder


def _chosen(request: HttpRequest, viewer: Viewer) -> list[Character]:
    called = request.POST.getlist("called")
    return [character for character in access.party(viewer) if character.uid in called]
