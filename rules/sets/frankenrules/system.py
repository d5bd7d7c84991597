from collections.abc import Iterable, Mapping, Sequence

from rules.dice import Roller, signed
from rules.dice.chances import at_least
from rules.parts import house_rules
from rules.parts.calls import CallKinds
from rules.parts.creation import Answers, NewCharacter, Step
from rules.readers.creatures import CreatureStat, Vocabulary
from rules.refusal import Refusal
from rules.sets.frankenrules import calls, checks, combat, creation
from rules.sets.frankenrules.derived import PLUCK, TYPED, Derived
from rules.sets.frankenrules.initiative import OpposedAlertness
from rules.sets.frankenrules.magic import Magic
from rules.sets.frankenrules.options import Options
from rules.sets.frankenrules.tables import TABLES
from rules.sets.frankenrules.vocabulary import vocabulary
from rules.sets.frankenrules.zones import Zones
from rules.sheet import Attempt, Blow, Edge, Harm, Sheet, Stat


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
    traits: Mapping[str, str] = {}
    tables = TABLES
    side_initiative = OpposedAlertness()
    has_plain_spells = False
    casting = count_up = resting = dying = None

    def __init__(self, options: Options | None = None) -> None:
        self.options = options or Options()
        self.house_rules = house_rules.listed(self.options)
        skills = {skill.casefold(): skill for skill in (*self.options.extra_skills, *checks.CORE_SKILLS)}
        self.common_skills = tuple(sorted(skills.values()))
        self.gear = Zones(self.options)
        self.vocabulary = vocabulary(self.stats, self.common_skills)
        self.spell_cards = Magic(self.options)
        self.creatures = Vocabulary(
            example="3 Card guard, HP 5, AC 14, d6, Alertness d8",
            stats={
                combat.ARMOUR_CLASS: CreatureStat(
                    "AC", 0, 50, default=self.options.bare_armour, spelled="ac|armou?r(?: class)?"
                ),
                "attack": CreatureStat(
                    "Attack", -20, 50, default=1, spelled="attack(?: bonus)?|atk|ab|to hit"
                ),
                "pluck": CreatureStat("Pluck", -20, 50, default=0, spelled="pluck"),
            },
            skills=(checks.ALERTNESS, checks.PHYSIQUE, checks.STEALTH, checks.SNEAK_ATTACK),
            skill_dice=checks.CHAIN,
        )

    def amended(self, changes: Mapping[str, str]) -> "Frankenrules":
        return Frankenrules(house_rules.amended(self.options, changes))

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
        if not at_least(target, die, modifier=edge.modifier):
            modified = f"d{die}{signed(edge.modifier) if edge.modifier else ''}"
            raise Refusal(f"A {modified} can’t reach {target}. It takes a step up or a bonus.")
        roll = checks.skill_check(
            sheet.skills[name], target, roller, steps=edge.steps, modifier=edge.modifier
        )
        return Attempt(name, (roll,))

    def calls(self, skills: Iterable[str]) -> CallKinds:
        return calls.kinds(self.options, {*self.common_skills, *skills})

    def can_act(self, sheet: Sheet) -> bool:
        return sheet.hp > 0

    def surprise(self, sheet: Sheet) -> str:
        return "Sneak attack"

    def attack(self, sheet: Sheet, dice: str, target: Sheet | None, edge: Edge, roller: Roller) -> Blow:
        armour_class = combat.armour_class(target, self.options) if target else None
        return combat.attack(sheet, dice, armour_class, edge, roller)

    def defences(self, sheet: Sheet) -> Mapping[str, str]:
        return {}

    def damage(self, sheet: Sheet, amount: int, roller: Roller, defence: str = "") -> Harm:
        return combat.take_damage(sheet, amount)

    def _pluck_test(self, sheet: Sheet, difficulty: str, edge: Edge, roller: Roller) -> Attempt:
        target = edge.target if difficulty == TYPED else self.options.pluck_targets.get(difficulty)
        if target is None:
            raise Refusal("Pick a difficulty for the Pluck test, or type its target.")
        roll = checks.pluck_test(sheet.stats["pluck"], target, roller, modifier=edge.modifier)
        return Attempt("Pluck" if difficulty == TYPED else f"Pluck, {difficulty}", (roll,))
