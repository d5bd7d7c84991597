"""Putting listed gear where the text says, as far as the system's gear rules allow."""

from collections.abc import Sequence
from dataclasses import replace

from rules.parts.gear import NOT_CARRIED, PLAIN, Gear
from rules.readers.sheets.draft import Draft, Listed
from rules.readers.sheets.lists import is_in_catalogue
from rules.refusal import Refusal
from rules.rule_set import RuleSystem


def packed(draft: Draft) -> tuple[list[Gear], dict[int, str]]:
    """The gear, and the notes on it by id."""
    _shoulder_a_pack(draft)
    packs = draft.system.vocabulary.packs
    for number, listed in enumerate(draft.items, 1):
        listed.gear = replace(listed.gear, id=number)
    gear: list[Gear] = []
    # The pack goes on first. Gear with no stated zone comes last, and takes the room that is left.
    for listed in sorted(draft.items, key=lambda each: _turn(each, packs.zone if packs else None)):
        listed.gear = _placed(draft, gear, listed)
        gear.append(listed.gear)
    _tell_of_the_stowed(draft)
    notes = {each.gear.id or 0: draft.prose(each.gear.name, each.more) for each in draft.items}
    return [listed.gear for listed in draft.items], notes


def in_order(gear: Sequence[Gear], system: RuleSystem) -> list[Gear]:
    """Zone by zone, with each pack's contents straight after it."""
    zones = list(system.vocabulary.zones)
    outer = sorted((item for item in gear if item.inside is None), key=lambda item: zones.index(item.zone))
    return [each for item in outer for each in (item, *contents(gear, item))]


def contents(gear: Sequence[Gear], pack: Gear) -> list[Gear]:
    return [item for item in gear if item.inside is not None and item.inside == pack.id]


def _tell_of_the_stowed(draft: Draft) -> None:
    zones = draft.system.gear.zones
    for zone, label in zones.items():
        names = [each.gear.name for each in draft.items if not each.zone and each.gear.zone == zone]
        if names and (zone == NOT_CARRIED or len(zones) > 2):
            draft.assumed.append(f"With no place given, these go to {label}: {', '.join(names)}.")


def _turn(listed: Listed, pack_zone: str | None) -> int:
    return 0 if listed.zone == pack_zone and not listed.under else 1 if listed.zone else 2


def _shoulder_a_pack(draft: Draft) -> None:
    """Makes a pack the carried one, whether it is listed under any heading or is named in a heading."""
    packs, rules = draft.system.vocabulary.packs, draft.system.gear
    if not packs:
        return
    bags = [each for each in draft.items if each.gear.kind == packs.kind and each.zone != NOT_CARRIED]
    listed = {each.gear.name.casefold() for each in bags}
    usual = {item.name.casefold(): item.name for item in rules.catalogue}
    for name in draft.named_packs:
        if name.casefold() not in listed:
            listed.add(name.casefold())
            if bag := draft.item(usual.get(name.casefold(), name), ""):
                bags.insert(0, bag)
    if not any(each.zone == packs.zone for each in bags):
        for bag in [each for each in bags if not each.exact][:1]:
            bag.zone, bag.under = packs.zone, None


def _placed(draft: Draft, gear: list[Gear], listed: Listed) -> Gear:
    rules, packs = draft.system.gear, draft.system.vocabulary.packs
    item, zone = listed.gear, listed.zone
    pack = listed.under.gear if listed.under else None
    if packs and pack and pack.kind == packs.kind and pack.zone in (packs.zone, NOT_CARRIED) and pack in gear:
        item = replace(item, zone=packs.holds, inside=pack.id)
        zone = listed.zone = packs.holds
    elif packs and zone == packs.zone and item.kind != packs.kind:
        zone = packs.holds
    if not zone:
        return rules.stow(gear, item)
    kind = draft.system.vocabulary.zones[zone].kind
    if kind and _is_unfamiliar(listed, draft.system):
        item = replace(item, kind=kind)
        draft.assumed.append(
            f"{item.name} is {rules.zones[zone]}, so it counts as {rules.kinds[kind].lower()}."
        )
    try:
        return rules.place(gear, item, zone)
    except Refusal as refusal:
        draft.assumed.append(f"{item.name} goes to {rules.zones[NOT_CARRIED]}. {refusal}")
        return rules.place(gear, replace(item, zone=NOT_CARRIED, inside=None), NOT_CARRIED)


def _is_unfamiliar(listed: Listed, system: RuleSystem) -> bool:
    item = listed.gear
    known = is_in_catalogue(item.name, system.gear)
    return item.kind == PLAIN and not (known or listed.exact or item.damage or item.resource)
