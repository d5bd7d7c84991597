"""What a GM can call for: a skill check, a Pluck test, or running away."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.dice import Roll, Roller, signed
from rules.dice.chances import at_least
from rules.parts.calls import Call, CallKind, CallKinds, Offer, SeparateRolls
from rules.parts.creation import Answers, Question
from rules.sets.frankenrules import checks
from rules.sets.frankenrules.options import Options
from rules.sets.frankenrules.running_away import PACES, RunningAway
from rules.sheet import Edge, Option, Sheet


@dataclass(frozen=True)
class SkillCall(SeparateRolls):
    skill: str
    target: int
    edge: Edge

    @property
    def title(self) -> str:
        return f"{self.skill} {self.target}+"

    def offer(self, sheet: Sheet) -> Offer:
        die = checks.stepped(checks.die_for(sheet, self.skill), self.edge.steps)
        rolled = f"d{die}{signed(self.edge.modifier) if self.edge.modifier else ''}"
        if odds := at_least(self.target, die, modifier=self.edge.modifier):
            return Offer((Option(self.skill, f"{self.skill} {rolled}", odds),))
        return Offer((), f"A {rolled} can’t reach {self.target}.")

    def roll(self, sheet: Sheet, option: str, roller: Roller) -> Roll:
        die = checks.die_for(sheet, self.skill)
        return checks.skill_check(
            die, self.target, roller, steps=self.edge.steps, modifier=self.edge.modifier
        )


@dataclass(frozen=True)
class PluckCall(SeparateRolls):
    title: str
    target: int
    modifier: int

    def offer(self, sheet: Sheet) -> Offer:
        bonus = sheet.stats["pluck"] + self.modifier
        return Offer(
            (
                Option(
                    "pluck", f"Pluck {signed(bonus)}", at_least(self.target, checks.PLUCK_DIE, modifier=bonus)
                ),
            )
        )

    def roll(self, sheet: Sheet, option: str, roller: Roller) -> Roll:
        return checks.pluck_test(sheet.stats["pluck"], self.target, roller, modifier=self.modifier)


def kinds(options: Options, skills: Iterable[str]) -> CallKinds:
    tests = [
        *(f"{skill}{task}" for skill in sorted(skills, key=str.casefold) for task in ("", ", trained")),
        *(f"Pluck, {difficulty}" for difficulty in options.pluck_targets),
    ]

    def test(answers: Answers, edge: Edge) -> Call:
        name = answers["test"]
        if target := options.pluck_targets.get(name.removeprefix("Pluck, ")):
            return PluckCall(
                f"Pluck {edge.target}+" if edge.target else name, edge.target or target, edge.modifier
            )
        skill = name.removesuffix(", trained")
        usual = options.ordinary_target if skill == name else options.trained_target
        return SkillCall(skill, edge.target or usual, edge)

    return {
        "test": CallKind(
            "Call for a roll",
            (Question("test", "Roll", tuple(tests)),),
            test,
            ("steps", "modifier", "target"),
        ),
        "flight": CallKind(
            "Running away",
            (Question("pace", "The party is", tuple(PACES)),),
            lambda answers, edge: RunningAway(options, PACES[answers["pace"]]),
            may_be_blind=False,
        ),
    }
