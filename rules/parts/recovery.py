"""For systems in which game time heals or kills."""

from dataclasses import dataclass
from typing import Protocol

from rules.dice import Roll, Roller
from rules.parts.gear import Gear
from rules.sheet import Harm, Sheet


@dataclass(frozen=True)
class Peril:
    text: str  # shown after their name, such as "has no STR left"
    minutes_left: int  # at 0, the GM is asked to confirm their death
    can_be_tended: bool = True


class Dying(Protocol):
    def peril(self, sheet: Sheet) -> Peril | None: ...

    def pass_time(self, sheet: Sheet, minutes: int) -> Sheet: ...

    def tend(self, sheet: Sheet) -> Sheet: ...


class Resting(Protocol):
    def minutes(self, *, night: bool) -> int: ...

    def rest(self, sheet: Sheet, *, night: bool) -> Harm: ...

    def drink(self, sheet: Sheet) -> Gear | None:
        """The resource that a rest offers to use."""

    def wandering_check(self, roller: Roller) -> Roll | None: ...
