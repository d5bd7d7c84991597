from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaign.access import Viewer, action, page
from campaign.edits import Edit
from campaign.forms import cleaned
from campaign.replies import done
from characters import access, fetching, gear
from characters.forms import MoveForm
from rules import dice
from rules.gear import NOT_CARRIED
from rules.item_line import read_item


@action
def add(request: HttpRequest, viewer: Viewer, character_id: int) -> HttpResponse:
    character = access.editable(viewer, character_id)
    zone = request.POST.get("zone", "")
    item = gear.add(character, read_item(request.POST.get("line", ""), character.system.gear.recognise), zone)
    left_out = item.zone == NOT_CARRIED and zone != NOT_CARRIED
    return done(f"There is no room for {item}, so it is under Not carried." if left_out else "")


@page
def details(request: HttpRequest, viewer: Viewer, character_id: int, item_id: int) -> HttpResponse:
    item = access.editable_item(viewer, character_id, item_id)
    character, rules = item.character, item.character.system.gear
    context = {
        "viewer": viewer,
        "character": character,
        "item": item,
        "can_edit": True,
        "traits": rules.traits,
        "menus": {
            name: (menu[getattr(item, name)], list(menu.values())) for name, menu in gear.menus(rules).items()
        },
        "zone": rules.zones[item.zone],
        "moves": rules.moves(item.as_gear()),
    }
    return render(request, "characters/item.html", context)


@action
def save_field(request: HttpRequest, viewer: Viewer, character_id: int, item_id: int) -> None:
    gear.edit(access.editable_item(viewer, character_id, item_id), Edit.sent_in(request))


@action
def move(request: HttpRequest, viewer: Viewer, character_id: int, item_id: int) -> None:
    item = access.editable_item(viewer, character_id, item_id)
    if "shift" in request.POST:
        gear.shift(item, -1 if request.POST["shift"] == "up" else 1)
    else:
        gear.move(item, **cleaned(MoveForm(request.POST)))
        fetching.deliver(item.character)


@action
def delete(request: HttpRequest, viewer: Viewer, character_id: int, item_id: int) -> None:
    item = access.editable_item(viewer, character_id, item_id)
    gear.delete(item)
    fetching.deliver(item.character)


@action
def use(request: HttpRequest, viewer: Viewer, character_id: int, item_id: int) -> None:
    gear.use(viewer.member, access.editable_item(viewer, character_id, item_id), dice.fair)


@action
def fetch(request: HttpRequest, viewer: Viewer, character_id: int, item_id: int) -> None:
    fetching.begin(viewer.member, access.editable_item(viewer, character_id, item_id), dice.fair)


@action
def cancel_fetch(request: HttpRequest, viewer: Viewer, character_id: int, item_id: int) -> None:
    fetching.cancel(viewer.member, access.editable_item(viewer, character_id, item_id))
