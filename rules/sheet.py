"""A character as the rules see it, and what the rules hand back."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction

from rules.dice import Roll, Verdict
from rules.parts.gear import Gear

# The defence for HP that is taken off by hand: nothing reduces it.
DIRECT = "direct"


@dataclass(frozen=True)
class Sheet:
    hp: int
    max_hp: int
    stats: Mapping[str, int] = field(default_factory=dict)  # the numbers that only this system has
    skills: Mapping[str, int] = field(default_factory=dict)  # each skill's die, as its sides
    gear: tuple[Gear, ...] = ()
    traits: Mapping[str, str] = field(default_factory=dict)  # the words that only this system has
    is_creature: bool = False

    def spelling_of(self, skill: str) -> str:
        """The skill's name as this sheet spells it, which may be in another letter case."""
        return next((own for own in self.skills if own.casefold() == skill.casefold()), skill)

    def with_stats(self, **changes: int) -> "Sheet":
        return replace(self, stats={**self.stats, **changes})


@dataclass(frozen=True)
class Stat:
    label: str
    lowest: int
    highest: int
    states: tuple[str, ...] = ()  # a name for each value, if it is a condition and not a count


@dataclass(frozen=True)
class Edge:
    """A bonus, a penalty or a target that applies to one roll only."""

    steps: int = 0
    modifier: int = 0
    target: int | None = None
    unsuspecting: bool = False  # whether an attack's target is unaware of it


@dataclass(frozen=True)
class Option:
    """A roll on offer, with its odds. The browser sends back the key."""

    key: str
    label: str
    chance: Fraction
    at_a_cost: Fraction | None = None  # if there is an outcome between success and failure

    @property
    def any_success(self) -> Fraction:
        return self.chance + (self.at_a_cost or 0)

    @property
    def failure(self) -> Fraction:
        return 1 - self.any_success


@dataclass(frozen=True)
class Attempt:
    title: str
    rolls: tuple[Roll, ...]


@dataclass(frozen=True)
class Blow:
    """An attack. Its rolls give away nothing about the target: that is all in `defence`."""

    rolls: tuple[Roll, ...]
    damage: int | None  # None on a miss
    defence: str = ""


@dataclass(frozen=True)
class Harm:
    """A sheet after damage or healing, and an account of what happened."""

    sheet: Sheet
    account: str
    verdict: Verdict | None = None
    wound_modifier: int | None = None  # set when it calls for a roll on the zero-HP table
    rolls: tuple[Roll, ...] = ()


def heal(sheet: Sheet, amount: int) -> Harm:
    """Healing stops at the maximum, and never takes away HP that the GM set above it."""
    hp = max(min(sheet.hp + amount, sheet.max_hp), sheet.hp)
    return Harm(replace(sheet, hp=hp), f"HP {sheet.hp} → {hp}")
