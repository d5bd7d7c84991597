from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaign.access import Viewer
from campaign.history.recorder import undoable
from campaign.web.decorators import action, page
from campaign.web.edits import Edit
from campaign.web.forms import cleaned
from campaign.web.replies import done
from characters import access
from characters.gear import carrying, fetching
from characters.gear.forms import AddForm, MoveForm
from characters.models import Item
from rules import dice
from rules.parts.gear import NOT_CARRIED
from rules.readers.item_line import read_item


@action
@undoable
def add(request: HttpRequest, viewer: Viewer, character_id: int) -> HttpResponse:
    character = access.editable(viewer, character_id)
    sent = cleaned(AddForm(request.POST))
    thing = read_item(sent["line"], character.system.gear.recognise)
    item = carrying.receive(viewer.member, character, Item.of(viewer.campaign, thing), sent["zone"])
    return done("" if sent["zone"] == NOT_CARRIED else carrying.left_out([item]))


@page
def details(request: HttpRequest, viewer: Viewer, item_id: int) -> HttpResponse:
    item = access.held_item(viewer, item_id)
    rules = viewer.campaign.system.gear
    context = {
        "viewer": viewer,
        "item": item,
        "traits": rules.traits,
        "menus": {
            name: (menu[getattr(item, name)], list(menu.values()))
            for name, menu in carrying.menus(rules).items()
        },
        "zone": rules.zones[item.zone] if item.character else "In the stash",
        "moves": rules.moves(item.as_gear()) if item.character else {},
        "stacks": [(stack, rules.zones[stack.zone]) for stack in carrying.like_stacks(item)],
        "others": [
            each
            for each in access.party(viewer)
            if each != item.character and (item.character or access.controls(viewer.member, each))
        ],
    }
    if "fields" in request.GET:
        return render(request, "characters/gear/item.html#fields", context)
    for step in ("give", "split"):
        if step in request.GET:
            return render(request, f"characters/gear/{step}.html", context)
    return render(request, "characters/gear/item.html", context)


@action
@undoable
def save_field(request: HttpRequest, viewer: Viewer, item_id: int) -> None:
    item, edit = access.held_item(viewer, item_id), Edit.sent_in(request)
    if viewer.is_gm and edit.name == "gm_note":
        carrying.write_gm_note(item, edit)
    else:
        carrying.edit(item, edit)


@action
@undoable
def move(request: HttpRequest, viewer: Viewer, item_id: int) -> None:
    item = access.held_item(viewer, item_id)
    sent = cleaned(MoveForm(request.POST))
    if sent["shift"]:
        carrying.shift(item, -1 if sent["shift"] == "up" else 1)
        return
    if sent["stack"] is not None:
        carrying.join(viewer.member, item, sent["stack"])
    else:
        carrying.move(viewer.member, item, sent["zone"], sent["before"])
    fetching.deliver(item.keeper)


@action
@undoable
def delete(request: HttpRequest, viewer: Viewer, item_id: int) -> None:
    item = access.held_item(viewer, item_id)
    carrying.delete(viewer.member, item)
    if item.character:
        fetching.deliver(item.character)


@action
def use(request: HttpRequest, viewer: Viewer, item_id: int) -> None:
    carrying.use(viewer.member, access.held_item(viewer, item_id), dice.fair)


@action
def fetch(request: HttpRequest, viewer: Viewer, item_id: int) -> None:
    fetching.begin(viewer.member, access.held_item(viewer, item_id), dice.fair)


@action
def cancel_fetch(request: HttpRequest, viewer: Viewer, item_id: int) -> None:
    fetching.cancel(viewer.member, access.held_item(viewer, item_id))
