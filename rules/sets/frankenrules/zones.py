"""Ready, Stored, Pockets and Worn. A move that doesn't fit is refused; nothing is deleted to make room."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from math import inf

from rules.dice import Die, Roll, Roller, plus
from rules.parts.gear import NOT_CARRIED, Gear, Pile, slots_used
from rules.refusal import Refusal
from rules.sets.frankenrules import catalogue
from rules.sets.frankenrules.options import Options

READY, POCKETS, WORN, STORED, PACK = "ready", "pockets", "worn", "stored", "pack"
AT_HAND = (READY, POCKETS, WORN)


class Zones:
    zones = {
        READY: "Ready",
        POCKETS: "Pockets",
        WORN: "Worn",
        STORED: "Stored",
        PACK: "On your back",
        NOT_CARRIED: "Not carried",
    }
    kinds = catalogue.KINDS
    catalogue = catalogue.CATALOGUE

    def __init__(self, options: Options) -> None:
        self.traits = ("resource",) if options.resource_dice else ()
        self.sizes = {
            READY: options.ready_slots,
            POCKETS: options.pocket_slots,
            WORN: options.worn_slots,
            STORED: options.stored_slots,
        }

    def recognise(self, name: str) -> Gear:
        return catalogue.recognise(name)

    def pile(self, gear: Sequence[Gear], zone: str) -> Pile:
        if zone == STORED:
            pack = carried_pack(gear)
            return Pile(zone, self.zones[zone], contents(gear, pack) if pack else (), self.sizes[zone])
        items = tuple(item for item in gear if item.zone == zone)
        return Pile(zone, self.zones[zone], items, self.sizes.get(zone))

    def place(self, gear: Sequence[Gear], item: Gear, zone: str) -> Gear:
        if zone not in self.zones:
            raise Refusal("There is no such place to put it.")
        others = [other for other in gear if other.id is None or other.id != item.id]
        if zone != item.zone:
            self.check_reach(gear, item)
        if item.zone == PACK and zone == STORED:
            raise Refusal(f"{item.name} can’t go inside itself.")
        if contents(others, item) and (zone not in (PACK, NOT_CARRIED) or item.kind != catalogue.PACK):
            raise Refusal(f"{item.name} has things in it. Carry it as your pack, drop it, or empty it first.")
        if zone == WORN and item.kind not in catalogue.WEARABLE:
            raise Refusal(
                f"Worn takes only clothing and armour; what hangs on a belt is Ready. "
                f"If {item.name} is clothing, open it and change its kind."
            )
        if zone == PACK:
            _check_pack(others, item)
        inside = None
        neighbours = [other for other in others if other.zone == zone]
        if zone == STORED:
            inside = item.inside if item.zone == STORED else _pack_to_fill(others).id
            neighbours = [other for other in neighbours if other.inside == inside]
        self._check_room(item, zone, slots_used(neighbours))
        return replace(item, zone=zone, inside=inside)

    def moves(self, item: Gear) -> dict[str, str]:
        offered = {zone: self.zones[zone] for zone in (*AT_HAND, STORED) if item.zone != PACK}
        if item.kind == catalogue.PACK:
            offered[PACK] = "Carry as your pack"
        offered[NOT_CARRIED] = "Drop"
        return {zone: label for zone, label in offered.items() if zone != item.zone}

    def stow(self, gear: Sequence[Gear], item: Gear) -> Gear:
        loose = replace(item, zone=NOT_CARRIED, inside=None)
        for zone in _natural_zones(item):
            with suppress(Refusal):
                return self.place(gear, loose, zone)
        return loose

    def check_reach(self, gear: Sequence[Gear], item: Gear) -> None:
        for pack in gear:
            if item.zone == STORED and pack.id == item.inside and pack.zone != PACK:
                raise Refusal(f"{item.name} is in the dropped {pack.name}. Pick that up first.")

    def check_at_hand(self, item: Gear) -> None:
        if item.zone == STORED:
            raise Refusal(f"{item.name} is Stored, so it can’t be used at will. Fetch it first.")
        if item.zone not in AT_HAND:
            raise Refusal(f"{item.name} isn’t at hand. Move it to Ready first.")

    def overflow(self, gear: Sequence[Gear]) -> list[Gear]:
        kept: Counter[tuple[str, int | None]] = Counter()
        spilled = []
        for item in gear:
            if kept[item.zone, item.inside] + item.slots > self.sizes.get(item.zone, inf):
                spilled.append(item)
            else:
                kept[item.zone, item.inside] += item.slots
        return spilled

    def needs_fetching(self, item: Gear) -> bool:
        return item.zone == STORED

    def fetch(self, gear: Sequence[Gear], item: Gear, roller: Roller) -> Roll:
        """Reaching a Stored item takes 1d4+1 rounds."""
        if item.zone != STORED:
            raise Refusal(f"{item.name} isn’t Stored, so there is nothing to fetch.")
        self.check_reach(gear, item)
        die = Die(4, roller(4))
        return Roll((die, *plus(1)), die.face + 1, "rounds")

    def in_hand(self, gear: Sequence[Gear], item: Gear) -> Gear:
        return self.place(gear, item, READY)

    def _check_room(self, item: Gear, zone: str, used: int) -> None:
        size = self.sizes.get(zone)
        if size is None or used + item.slots <= size:
            return
        name = self.zones[zone]
        if used >= size:
            raise Refusal(f"{name} is full, at {used} of {size} slots. Move or drop something first.")
        raise Refusal(
            f"{item.name} takes {item.slots} slots, and {name} has {size - used} free. "
            "Move or drop something first."
        )


def carried_pack(gear: Sequence[Gear]) -> Gear | None:
    return next((item for item in gear if item.zone == PACK), None)


def contents(gear: Sequence[Gear], pack: Gear) -> tuple[Gear, ...]:
    return tuple(item for item in gear if item.inside is not None and item.inside == pack.id)


def _pack_to_fill(gear: Sequence[Gear]) -> Gear:
    if pack := carried_pack(gear):
        return pack
    raise Refusal("Stored needs a backpack or a large sack. Add one, or pick yours up.")


def _check_pack(others: Sequence[Gear], item: Gear) -> None:
    if item.kind != catalogue.PACK:
        raise Refusal(f"Only a backpack or a large sack holds Stored gear, and {item.name} is neither.")
    if pack := carried_pack(others):
        raise Refusal(f"One pack is all that anyone can carry. Drop {pack.name} first.")


def _natural_zones(item: Gear) -> tuple[str, ...]:
    if item.kind == catalogue.PACK:
        return (PACK, STORED)
    if item.kind in catalogue.WEARABLE:
        return (WORN, STORED)
    if item.damage or item.kind == catalogue.SHIELD:
        return (READY, STORED)
    if any(item.name.casefold() == trinket.name.casefold() for trinket in catalogue.TRINKETS):
        return (POCKETS, STORED, READY)
    return (STORED, POCKETS, READY)
