"""Ten slots and two bulky items. Carrying more is allowed, but encumbers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules.parts.gear import MATERIALS, NOT_CARRIED, PLAIN, Gear, Pile, slots_used
from rules.refusal import Refusal
from rules.sets.the_house_rules import catalogue
from rules.sets.the_house_rules.options import Options
from rules.sheet import Sheet

CARRIED = "carried"
HEAVY = MOST_ARMOUR = 3


@dataclass(frozen=True)
class Load:
    pile: Pile
    bulky: int
    burden: str  # why they are encumbered, if they are


def carried(sheet: Sheet) -> tuple[Gear, ...]:
    return tuple(item for item in sheet.gear if item.zone == CARRIED)


def load(sheet: Sheet, options: Options) -> Load:
    items = carried(sheet)
    slots = slots_used(items)
    bulky = sum(item.quantity for item in items if item.bulky or item.armour >= HEAVY)
    reasons = []
    if slots > options.slots:
        reasons.append(f"{slots} slots of {options.slots}")
    if bulky > options.bulky_items:
        reasons.append(f"{bulky} bulky items of {options.bulky_items}")
    return Load(Pile(CARRIED, "Carried", items, options.slots), bulky, " and ".join(reasons))


def effective_hp(sheet: Sheet, options: Options) -> int:
    """0 while encumbered. The stored HP comes back when the load is put down."""
    return 0 if load(sheet, options).burden else sheet.hp


def armour(sheet: Sheet) -> int:
    """At most 3 from gear, plus the armour stat: a creature's whole armour, or a character's adjustment."""
    worn = min(sum(item.armour for item in carried(sheet) if item.quantity), MOST_ARMOUR)
    return max(worn + sheet.stats["armour"], 0)


class Slots:
    zones = {CARRIED: "Carried", NOT_CARRIED: "Not carried"}
    kinds = {PLAIN: "Gear", MATERIALS: "Magical materials"}
    traits = ("armour", "bulky", "resource")
    catalogue = catalogue.CATALOGUE

    def recognise(self, name: str) -> Gear:
        return catalogue.recognise(name)

    def place(self, gear: Sequence[Gear], item: Gear, zone: str) -> Gear:
        if zone not in self.zones:
            raise Refusal("There is no such place to put it.")
        return replace(item, zone=zone, bulky=item.bulky or item.armour >= HEAVY)

    def moves(self, item: Gear) -> dict[str, str]:
        return {NOT_CARRIED: "Put down"} if item.zone == CARRIED else {CARRIED: "Pick up"}

    def stow(self, gear: Sequence[Gear], item: Gear) -> Gear:
        return self.place(gear, item, CARRIED)

    def overflow(self, gear: Sequence[Gear]) -> list[Gear]:
        return []

    def check_reach(self, gear: Sequence[Gear], item: Gear) -> None:
        """Nothing is ever out of reach."""

    def check_at_hand(self, item: Gear) -> None:
        if item.zone != CARRIED:
            raise Refusal(f"{item.name} isn’t carried. Pick it up first.")
