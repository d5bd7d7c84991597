"""What a sheet shows that isn't stored: odds, load, armour and conditions."""

from dataclasses import dataclass
from functools import cached_property

from rules.parts.gear import NOT_CARRIED, Gear
from rules.sets.the_house_rules import checks, classes, damage, downed, load
from rules.sets.the_house_rules.options import Options
from rules.sheet import Edge, Sheet


@dataclass(frozen=True)
class Condition:
    name: str
    reason: str
    advice: str


@dataclass(frozen=True)
class Score:
    key: str
    current: int
    full: int


@dataclass(frozen=True)
class Derived:
    sheet: Sheet
    edge: Edge
    options: Options

    @property
    def hp(self) -> int:
        return load.effective_hp(self.sheet, self.options)

    @property
    def armour(self) -> int:
        return load.armour(self.sheet)

    @property
    def scores(self) -> list[Score]:
        stats = self.sheet.stats
        return [Score(key, stats[key], stats.get(f"max_{key}", stats[key])) for key in checks.ATTRIBUTES]

    @cached_property
    def tests(self) -> list[checks.Check]:
        return checks.skill_checks(self.sheet, self.edge, self.options)

    @cached_property
    def saves(self) -> list[checks.Check]:
        return checks.saves(self.sheet, self.edge, self.options)

    @property
    def abilities(self) -> list[tuple[str, str]]:
        return self.options.class_named(self.sheet.traits.get("class", "")).explained

    @property
    def is_armed(self) -> bool:
        return any(item.damage for item in load.carried(self.sheet))

    @property
    def can_attune(self) -> bool:
        return classes.ATTUNEMENT in checks.abilities(self.sheet, self.options)

    @property
    def class_names(self) -> list[str]:
        return list(
            dict.fromkeys([*(each.name for each in self.options.classes), self.sheet.traits.get("class", "")])
        )

    @property
    def not_carried(self) -> list[Gear]:
        return [item for item in self.sheet.gear if item.zone == NOT_CARRIED]

    @property
    def conditions(self) -> list[Condition]:
        sheet, found = self.sheet, []
        peril = downed.TheHour().peril(sheet)
        if damage.is_dead(sheet, self.options):
            reason = "0 HP" if sheet.stats["str"] else "STR 0"
            found.append(
                Condition("Dead" if sheet.is_creature else "Dying", reason, "The GM has the last word.")
            )
        elif peril:
            advice = "Can only crawl. An ally must tend them, and then they must rest."
            found.append(Condition("Downed", f"untended, {peril.minutes_left} minutes left", advice))
        elif sheet.stats["down"]:
            found.append(Condition("Downed", "tended", "Can only crawl until they rest."))
        if reason := sheet.traits.get("deprived", ""):
            found.append(Condition("Deprived", f"of {reason}", "Gains nothing from a rest or a night."))
        if self.load.burden:
            found.append(Condition("Encumbered", self.load.burden, "HP is 0 until something is put down."))
        return found

    @cached_property
    def load(self) -> load.Load:
        return load.load(self.sheet, self.options)
