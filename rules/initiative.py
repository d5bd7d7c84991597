"""The ways in which a system may order a round."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from rules.dice import Roll, Roller, Verdict
from rules.sheet import Sheet


@dataclass(frozen=True)
class Lookout:
    place: int  # in the list of their side
    roll: Roll


@dataclass(frozen=True)
class SideOrder:
    party: Lookout
    foes: Lookout
    verdict: Verdict


class SideInitiative(Protocol):
    def roll(self, party: Sequence[Sheet], foes: Sequence[Sheet], roller: Roller) -> SideOrder:
        """One side acts and then the other. Each is given as those of it who are able to act."""
