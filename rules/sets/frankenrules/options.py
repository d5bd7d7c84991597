"""The numbers that the game runs on, which a GM may change."""

from dataclasses import dataclass

from rules.parts.house_rules import Either, Names, Number, house_rule
from rules.parts.spell_cards import SpellCardOptions

TASK, PLUCK, SLOTS, ARMOUR = Number(1, 30), Number(1, 50), Number(0, 30), Number(0, 40)


@dataclass(frozen=True)
class Options(SpellCardOptions):
    ordinary_target: int = house_rule(5, "Skills", "An ordinary task needs", TASK, ours=False)
    trained_target: int = house_rule(7, "Skills", "A task that takes training needs", TASK, ours=False)
    extra_skills: tuple[str, ...] = house_rule(
        ("Bushcraft", "Lore", "Medicine"), "Skills", "Further skills that everyone has", Names()
    )
    easy_pluck: int = house_rule(10, "Pluck", "Easy Pluck target", PLUCK)
    tricky_pluck: int = house_rule(14, "Pluck", "Tricky Pluck target", PLUCK)
    hard_pluck: int = house_rule(18, "Pluck", "Hard Pluck target", PLUCK)
    ready_slots: int = house_rule(4, "Gear", "Ready slots", SLOTS)
    pocket_slots: int = house_rule(4, "Gear", "Pocket slots", SLOTS)
    worn_slots: int = house_rule(4, "Gear", "Worn slots", SLOTS)
    stored_slots: int = house_rule(9, "Gear", "Stored slots", SLOTS)
    resource_dice: bool = house_rule(False, "Gear", "Borrow resource dice", Either(), ours=False)
    bare_armour: int = house_rule(10, "Armour", "Armour class with no armour", ARMOUR)
    leather_armour: int = house_rule(12, "Armour", "Armour class in leather", ARMOUR)
    chain_armour: int = house_rule(15, "Armour", "Armour class in chain", ARMOUR)
    plate_armour: int = house_rule(17, "Armour", "Armour class in plate", ARMOUR)
    shield_bonus: int = house_rule(1, "Armour", "A shield adds", Number(0, 10))
    straggler_stops_all: bool = house_rule(
        False, "Running away", "A runner below d6", Either("Is left behind", "Stops the whole party")
    )

    @property
    def pluck_targets(self) -> dict[str, int]:
        return {"Easy": self.easy_pluck, "Tricky": self.tricky_pluck, "Hard": self.hard_pluck}

    @property
    def task_targets(self) -> dict[str, int]:
        return {"ordinary": self.ordinary_target, "trained": self.trained_target}
