from collections.abc import Mapping, Sequence

from rules.creation import Answers, NewCharacter, Step
from rules.dice import Roller, chance, signed
from rules.frankenrules import checks, combat, creation
from rules.frankenrules.derived import PLUCK, TYPED, Derived
from rules.frankenrules.magic import Magic
from rules.frankenrules.options import Options
from rules.frankenrules.zones import Zones
from rules.gear import Gear
from rules.refusal import Refusal
from rules.sheet import Attempt, Edge, Harm, Sheet, Stat


class Frankenrules:
    key = "frankenrules"
    name = "Frankenrules"
    summary = "Skills on a die chain, strict gear slots, and spells that the GM may twist. By Alex Chalk."
    stats: Mapping[str, Stat] = {
        "pluck": Stat("Pluck", -20, 50),
        "attack": Stat("Attack", -20, 50),
        "armour_adjustment": Stat("Armour adjustment", -20, 50),
    }
    skill_dice: Sequence[int] = checks.CHAIN

    def __init__(self, options: Options | None = None) -> None:
        self.options = options or Options()
        self.common_skills = tuple(sorted({*checks.CORE_SKILLS, *self.options.extra_skills}))
        self.gear = Zones(self.options)
        self.spell_cards = Magic(self.options)

    def creation_steps(self) -> Sequence[Step]:
        return creation.steps(self.common_skills)

    def create(self, answers: Answers, roller: Roller) -> NewCharacter:
        return creation.create(self.common_skills, answers, roller)

    def derive(self, sheet: Sheet, edge: Edge) -> Derived:
        return Derived(sheet, edge, self.options, self.gear)

    def attempt(self, sheet: Sheet, option: str, edge: Edge, roller: Roller) -> Attempt:
        task, _, name = option.partition(":")
        if task == PLUCK:
            return self._pluck_test(sheet, name, edge, roller)
        if task not in self.options.task_targets or name not in sheet.skills:
            raise Refusal("That skill isn’t on the sheet any more.")
        target = self.options.task_targets[task]
        die = checks.stepped(sheet.skills[name], edge.steps)
        if not chance(die, target, edge.modifier):
            modified = f"d{die}{signed(edge.modifier) if edge.modifier else ''}"
            raise Refusal(f"A {modified} can’t reach {target}. It takes a step up or a bonus.")
        roll = checks.skill_check(
            sheet.skills[name], target, roller, steps=edge.steps, modifier=edge.modifier
        )
        return Attempt(name, (roll,))

    def attack(self, sheet: Sheet, weapon: Gear, edge: Edge, roller: Roller) -> Attempt:
        return Attempt(
            weapon.name, combat.attack(sheet.stats["attack"], weapon.damage, edge.modifier, roller)
        )

    def damage(self, sheet: Sheet, amount: int, roller: Roller) -> Harm:
        return combat.take_damage(sheet, amount)

    def heal(self, sheet: Sheet, amount: int) -> Harm:
        return combat.heal(sheet, amount)

    def _pluck_test(self, sheet: Sheet, difficulty: str, edge: Edge, roller: Roller) -> Attempt:
        target = edge.target if difficulty == TYPED else self.options.pluck_targets.get(difficulty)
        if target is None:
            raise Refusal("Pick a difficulty for the Pluck test, or type its target.")
        roll = checks.pluck_test(sheet.stats["pluck"], target, roller, modifier=edge.modifier)
        return Attempt("Pluck" if difficulty == TYPED else f"Pluck, {difficulty}", (roll,))
