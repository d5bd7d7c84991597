"""For systems in which casting a spell has a price."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from rules.sheet import Harm, Sheet


@dataclass(frozen=True)
class Way:
    key: str
    label: str
    affordable: bool


class Casting(Protocol):
    def ways(self, sheet: Sheet, spell: str, *, settled: bool) -> Sequence[Way]: ...

    def boosts(self, sheet: Sheet) -> Mapping[str, str]:
        """What the caster may pay more for."""

    def pay(self, sheet: Sheet, way: Way, boost: str) -> Harm: ...
