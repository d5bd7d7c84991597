"""Adding, moving and using what a character carries. The rule system decides what fits."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from django import forms
from django.db.models import Max, QuerySet

from campaign.feed import posting
from campaign.models import Member
from campaign.web.edits import Edit, NumberField, ProseField
from campaign.web.forms import LineField
from characters.gear import gm_notes, stacks
from characters.gear.entries import USE
from characters.models import Character, Item
from rules.dice import Roller
from rules.parts import gear, resources
from rules.parts.gear import NOT_CARRIED, Gear, GearRules
from rules.readers.item_line import read_damage
from rules.refusal import Refusal
from rules.rule_set import Fetching
from rules.sheet_limits import LONGEST_ENTRY, MOST_ITEMS


class DamageField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return read_damage(value or "")


FIELDS: dict[str, forms.Field] = {
    "name": LineField(label="Name", max_length=gear.LONGEST_NAME),
    "quantity": NumberField("Stack of", 0, gear.MOST_IN_A_STACK),
    "slots": NumberField("Slots", 0, gear.MOST_SLOTS),
    "damage": DamageField(label="Damage", required=False),
    "value": NumberField("Value", 0, gear.HIGHEST_VALUE),
    "armour": NumberField("Armour", 0, gear.MOST_ARMOUR),
    "note": ProseField("Note", LONGEST_ENTRY),
}


def menus(rules: GearRules) -> dict[str, Mapping[Any, str]]:
    """For the fields that are chosen and not typed: the label of each value."""
    return {
        "kind": rules.kinds,
        "bulky": {False: "No", True: "Yes"},
        "resource": {
            None: "None",
            **{sides: f"d{sides}" for sides in resources.SIZES},
            resources.GONE: "Gone",
        },
    }


def add(character: Character, gear: Gear) -> Item:
    """As a stack of its own, wherever it fits."""
    check_room_for_one_more(character)
    item = Item(campaign=character.campaign, character=character)
    put_last(item, character.system.gear.stow(character.gear, gear))
    return item


def receive(member: Member, character: Character, item: Item, zone: str = "") -> Item:
    """Take something in, onto a like stack if there is one. Returns the stack that it is now in."""
    rules = character.system.gear
    # In an encounter it goes into their hands if it can, or they would have to dig for it.
    hurried = bool(character.campaign.round) and not zone
    held = _within_reach(character).filter(zone=zone) if zone else _within_reach(character)
    if stack := stacks.natural(item, held.filter(inside=None) if hurried else held):
        stacks.join(member, item, stack)
        return stack
    check_room_for_one_more(character)
    thing = replace(item.as_gear(), rounds_to_fetch=None)
    placed = rules.place(character.gear, thing, zone) if zone else rules.stow(character.gear, thing)
    if hurried and isinstance(rules, Fetching) and rules.needs_fetching(placed):
        with suppress(Refusal):
            placed = rules.in_hand(character.gear, placed)
    item.character = character
    put_last(item, placed)
    return item


def left_out(items: Iterable[Item]) -> str:
    """A notice for whatever was meant to be carried, and found no room."""
    names = [str(item) for item in items if item.character and item.zone == NOT_CARRIED]
    if not names:
        return ""
    they_are = "it is" if len(names) == 1 else "they are"
    return f"There is no room for {', '.join(names)}, so {they_are} under Not carried."


def like_stacks(item: Item) -> list[Item]:
    """Those that its holder could put it with."""
    return stacks.like(item, _within_reach(item.character)) if item.character else []


def join(member: Member, item: Item, stack_id: int) -> None:
    stack = next((each for each in like_stacks(item) if each.pk == stack_id), None)
    if not stack:
        raise Refusal(f"That stack is no longer the same as {item}, or is out of reach.")
    if stack.zone != item.zone:
        check_unhurried(item)
    item.keeper.system.gear.check_reach(item.keeper.gear, item.as_gear())
    stacks.join(member, item, stack)


def _within_reach(character: Character) -> QuerySet[Item]:
    """What is carried, and not inside something that isn't."""
    return character.items.exclude(zone=NOT_CARRIED).exclude(inside__zone=NOT_CARRIED)


def check_room_for_one_more(character: Character) -> None:
    if len(character.gear) >= MOST_ITEMS:
        raise Refusal(f"A sheet holds at most {MOST_ITEMS} items. Delete or stack some first.")


def write_gm_note(item: Item, edit: Edit) -> None:
    item.gm_note = edit.over(item.gm_note, ProseField("GM’s note", LONGEST_ENTRY))
    item.save(update_fields=["gm_note"])


def edit(item: Item, edit: Edit) -> None:
    rules = item.campaign.system.gear
    if menu := menus(rules).get(edit.name):
        labels = forms.ChoiceField(
            label=edit.name.title(), choices=[(label, label) for label in menu.values()]
        )
        chosen = edit.over(menu[getattr(item, edit.name)], labels)
        setattr(item, edit.name, next(value for value, label in menu.items() if label == chosen))
    else:
        field = edit.field_among(FIELDS)
        slots_follow = edit.name == "armour" and item.slots == max(item.armour, 1)
        setattr(item, edit.name, edit.over(getattr(item, edit.name), field))
        item.slots = max(item.armour, 1) if slots_follow else item.slots
    if edit.name in ("slots", "kind", "armour", "bulky"):
        item.become(rules.place(item.character.gear if item.character else (), item.as_gear(), item.zone))
    item.save()


def move(member: Member, item: Item, zone: str, before: int | None = None) -> None:
    """Move it onto a like stack in another zone, or else to the end or in front of another item there."""
    character = item.keeper
    gear = item.as_gear()
    if zone != item.zone:
        if stack := stacks.natural(item, _within_reach(character).filter(zone=zone)):
            join(member, item, stack.pk)
            return
        check_unhurried(item)
        item.contents.update(rounds_to_fetch=None)
        gear = character.system.gear.place(character.gear, gear, zone)
    put_last(item, gear)
    neighbours = _neighbours(item)
    if ahead_of := next((other for other in neighbours[:-1] if other.pk == before), None):
        neighbours.insert(neighbours.index(ahead_of), neighbours.pop())
        _number(neighbours)


def shift(item: Item, places: int) -> None:
    neighbours = _neighbours(item)
    index = neighbours.index(item)
    neighbours.insert(max(index + places, 0), neighbours.pop(index))
    _number(neighbours)


def check_unhurried(item: Item) -> None:
    """In an encounter, nothing leaves a pack except by a fetch."""
    rules = item.keeper.system.gear
    if item.campaign.round and isinstance(rules, Fetching) and rules.needs_fetching(item.as_gear()):
        raise Refusal(f"In an encounter, {item} has to be fetched first, and that takes rounds.")


def delete(member: Member, item: Item) -> None:
    for inside in item.contents.all():
        check_unhurried(inside)
        inside.zone, inside.inside, inside.rounds_to_fetch = NOT_CARRIED, None, None
        inside.save()
    item.delete()
    gm_notes.hand_back(member, [item])


def use(member: Member, item: Item, roller: Roller) -> None:
    """Roll its resource die if the rules have those, and otherwise take one off the stack."""
    character = item.keeper
    rules = character.system.gear
    rules.check_at_hand(item.as_gear())
    by_die = "resource" in rules.traits and item.resource is not None
    if not item.quantity or (by_die and not item.resource):
        raise Refusal(f"{item} has run out.")
    if by_die:
        item.resource, roll = resources.use(item.resource or 0, roller)
        posting.post(member, USE(item), character=character, rolls=[roll])
        if not item.resource and item.quantity > 1:
            item.quantity, item.resource = item.quantity - 1, None  # the rest of the stack is still there
    else:
        item.quantity -= 1
        posting.post(member, USE(f"{item}: {item.quantity or 'none'} left"), character=character)
    item.save(update_fields=["quantity", "resource"])


def spend(character: Character, gear: Gear) -> None:
    """An empty stack stays, crossed out, with any note that is on it."""
    item = character.items.get(pk=gear.id or 0)
    item.quantity -= gear.quantity
    item.save(update_fields=["quantity"])


def give_back(character: Character, gear: Gear) -> None:
    """Undo `spend`: onto the same stack if some of it is left, and otherwise wherever it fits."""
    same = character.items.filter(name=gear.name, value=gear.value)
    if item := same.filter(pk=gear.id or 0).first() or same.first():  # an export keeps no ids
        item.quantity += gear.quantity
        item.save(update_fields=["quantity"])
    else:
        add(character, replace(gear, id=None))


def put_last(item: Item, gear: Gear) -> None:
    item.become(gear)
    item.position = item.keeper.items.aggregate(last=Max("position", default=0))["last"] + 1
    item.save()


def _neighbours(item: Item) -> list[Item]:
    return list(item.keeper.items.filter(zone=item.zone, inside=item.inside_id))


def _number(items: list[Item]) -> None:
    for position, item in enumerate(items):
        if item.position != position:
            item.position = position
            item.save(update_fields=["position"])
