"""The ways in which a system may order a round."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from rules.dice import Roll, Roller, Verdict
from rules.sheet import Sheet


@dataclass(frozen=True)
class Lookout:
    place: int  # their index in the list of their side
    roll: Roll


@dataclass(frozen=True)
class SideOrder:
    party: Lookout
    foes: Lookout
    verdict: Verdict


class SideInitiative(Protocol):
    def roll(self, party: Sequence[Sheet], foes: Sequence[Sheet], roller: Roller) -> SideOrder:
        """Decides which side acts first. `party` and `foes` hold only those who are able to act."""


@dataclass(frozen=True)
class Plan:
    label: str
    sides: int


class CountUp(Protocol):
    """Each rolls a die for their plan, and acts when the count reaches it."""

    def plans(self, sheet: Sheet, own_damage: str) -> Sequence[Plan]:
        """The likeliest first. `own_damage` is the damage of a creature, since it has no weapons."""

    def roll(self, sheet: Sheet, plan: Plan, advantage: int, roller: Roller) -> Sequence[Roll]:
        """One roll for each action that they get."""
