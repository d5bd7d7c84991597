"""What a Frankenrules sheet shows that isn't stored: odds, armour class and slots."""

from dataclasses import dataclass
from functools import cached_property

from rules.dice.chances import at_least
from rules.parts.gear import NOT_CARRIED, Gear, Pile
from rules.sets.frankenrules import catalogue, combat, zones
from rules.sets.frankenrules.checks import ALERTNESS, PHYSIQUE, PLUCK_DIE, STEALTH, die_for, stepped
from rules.sets.frankenrules.options import Options
from rules.sheet import Edge, Option, Sheet

PLUCK = "pluck"
TYPED = "typed"


@dataclass(frozen=True)
class SkillRow:
    name: str
    sides: int
    rolled_as: int
    options: tuple[Option, ...]


@dataclass(frozen=True)
class Derived:
    sheet: Sheet
    edge: Edge
    options: Options
    rules: zones.Zones

    @cached_property
    def armour(self) -> combat.Armour:
        return combat.armour(self.sheet, self.options)

    @property
    def hp(self) -> int:
        return self.sheet.hp

    @property
    def armour_class(self) -> int:
        return combat.armour_class(self.sheet, self.options)

    @property
    def heavy_armour(self) -> set[str]:
        return combat.suits_worn(self.sheet) & {catalogue.CHAIN, catalogue.PLATE}

    @cached_property
    def skills(self) -> list[SkillRow]:
        names = sorted(self.sheet.skills, key=str.casefold)
        return [self._skill_row(name, self.sheet.skills[name]) for name in names]

    @property
    def danger_skills(self) -> list[tuple[str, int]]:
        """The skills that decide initiative and running away."""
        return [(name, die_for(self.sheet, name)) for name in (ALERTNESS, PHYSIQUE, STEALTH)]

    @cached_property
    def pluck(self) -> list[Option]:
        return [self._pluck(name, name, target) for name, target in self.options.pluck_targets.items()]

    @property
    def typed_pluck(self) -> Option | None:
        target = self.edge.target
        return None if target is None else self._pluck(TYPED, str(target), target)

    @property
    def at_hand(self) -> list[Pile]:
        return [self.rules.pile(self.sheet.gear, zone) for zone in zones.AT_HAND]

    @cached_property
    def stored(self) -> Pile:
        return self.rules.pile(self.sheet.gear, zones.STORED)

    @cached_property
    def pack(self) -> Gear | None:
        return zones.carried_pack(self.sheet.gear)

    @cached_property
    def not_carried(self) -> list[tuple[Gear, tuple[Gear, ...]]]:
        """Each item that was put down, with whatever is inside it."""
        gear = self.sheet.gear
        return [(item, zones.contents(gear, item)) for item in self.rules.pile(gear, NOT_CARRIED).items]

    def _skill_row(self, name: str, sides: int) -> SkillRow:
        die = stepped(sides, self.edge.steps)
        options = tuple(
            Option(f"{task}:{name}", f"{target}+", at_least(target, die, modifier=self.edge.modifier))
            for task, target in self.options.task_targets.items()
        )
        return SkillRow(name, sides, die, options)

    def _pluck(self, key: str, label: str, target: int) -> Option:
        bonus = self.sheet.stats["pluck"] + self.edge.modifier
        return Option(f"{PLUCK}:{key}", label, at_least(target, PLUCK_DIE, modifier=bonus))
