"""The numbers that the game runs on. The targets and the spell prices are the author's; the rest are ours."""

from dataclasses import dataclass, field

from rules.spell_cards import Pricing


@dataclass(frozen=True)
class Options:
    ordinary_target: int = 5
    trained_target: int = 7
    extra_skills: tuple[str, ...] = ("Bushcraft", "Lore", "Medicine")
    easy_pluck: int = 10
    tricky_pluck: int = 14
    hard_pluck: int = 18
    ready_slots: int = 4
    pocket_slots: int = 4
    worn_slots: int = 4
    stored_slots: int = 9
    bare_armour: int = 10
    leather_armour: int = 12
    chain_armour: int = 15
    plate_armour: int = 17
    shield_bonus: int = 1
    pricing: Pricing = field(default_factory=Pricing)

    @property
    def pluck_targets(self) -> dict[str, int]:
        return {"Easy": self.easy_pluck, "Tricky": self.tricky_pluck, "Hard": self.hard_pluck}

    @property
    def task_targets(self) -> dict[str, int]:
        return {"ordinary": self.ordinary_target, "trained": self.trained_target}
