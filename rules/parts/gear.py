"""Things that characters carry, as every rule system sees them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from rules.parts.resources import mean_uses

NOT_CARRIED = "not-carried"

# Kinds that mean the same in every system. A system adds its own, such as kinds of armour.
PLAIN = "gear"
MATERIALS = "materials"

LONGEST_NAME = 80
LONGEST_DAMAGE = 40
MOST_IN_A_STACK = 9999
MOST_SLOTS = 20
MOST_ARMOUR = 10
HIGHEST_VALUE = 1_000_000


@dataclass(frozen=True)
class Gear:
    name: str
    kind: str = PLAIN
    quantity: int = 1
    slots: int = 1
    damage: str = ""
    value: int = 0  # in gold, for one of the stack
    armour: int = 0
    bulky: bool = False
    resource: int | None = None  # the sides of its resource die, or 0 once that is gone
    zone: str = NOT_CARRIED
    inside: int | None = None  # the id of the pack that holds it
    rounds_to_fetch: int | None = None  # while it is being fetched; at 0 it waits for room
    id: int | None = None

    def __str__(self) -> str:
        return self.name if self.quantity == 1 else f"{self.name} ×{self.quantity}"

    @property
    def line(self) -> str:
        """As it would be typed."""
        details = [self.damage, f"d{self.resource}" if self.resource else ""]
        return self.name + "".join(f" ({detail})" for detail in details if detail)

    @property
    def uses_to_expect(self) -> int:
        return mean_uses(self.resource or 0)

    @property
    def further_slots(self) -> range:
        return range(self.slots - 1)


@dataclass(frozen=True)
class Pile:
    """What one zone holds. A zone without a size holds any amount."""

    zone: str
    name: str
    items: tuple[Gear, ...]
    size: int | None = None

    @property
    def used(self) -> int:
        return slots_used(self.items)

    @property
    def empty_slots(self) -> range:
        return range((self.size or 0) - self.used)


def slots_used(items: Iterable[Gear]) -> int:
    return sum(item.slots for item in items)


class GearRules(Protocol):
    """Where things may go. `gear` is all that the character has, and may include `item` as it was."""

    @property
    def zones(self) -> Mapping[str, str]:
        """The name of each zone by its key, `NOT_CARRIED` among them."""

    @property
    def kinds(self) -> Mapping[str, str]: ...

    @property
    def traits(self) -> Sequence[str]:
        """Which of an item's "armour", "bulky" and "resource" the rules use."""

    @property
    def catalogue(self) -> Sequence[Gear]:
        """Common gear, offered while typing."""

    def recognise(self, name: str) -> Gear:
        """What an item of this name most likely is."""

    def place(self, gear: Sequence[Gear], item: Gear, zone: str) -> Gear:
        """The item in that zone, or a refusal that says why it doesn't go there."""

    def moves(self, item: Gear) -> Mapping[str, str]:
        """The zones worth offering for this item, each with the words for its button."""

    def stow(self, gear: Sequence[Gear], item: Gear) -> Gear:
        """The item in the most natural zone that has room, or else not carried."""

    def overflow(self, gear: Sequence[Gear]) -> list[Gear]:
        """What no longer fits where it is, as when the GM has shrunk a zone."""

    def check_reach(self, gear: Sequence[Gear], item: Gear) -> None:
        """Refuse an item that the character can't get at by any means just now."""

    def check_at_hand(self, item: Gear) -> None:
        """Refuse an item that can't be used this instant."""
