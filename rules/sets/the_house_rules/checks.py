"""Tests: d6 + a die. 6 or less fails, 7 to 9 succeeds at a cost, and 10 or more succeeds."""

from dataclasses import dataclass

from rules.dice import Die, Roll, Roller, Tone, Verdict, plus, step_along
from rules.dice.chances import at_least, at_most
from rules.refusal import Refusal
from rules.sets.the_house_rules.classes import KNACK
from rules.sets.the_house_rules.options import SIZES, Options
from rules.sheet import Edge, Option, Sheet

ATTRIBUTES = ("str", "dex", "cha")
UNSKILLED_DIE = 4
COSTS_FROM, SUCCEEDS_FROM = 7, 10
FAILURE = Verdict("Failure", Tone.BAD)
AT_A_COST = Verdict("Success at a cost", Tone.MIXED)
SUCCESS = Verdict("Success", Tone.GOOD)


def outcome(total: int) -> Verdict:
    if total >= SUCCEEDS_FROM:
        return SUCCESS
    return AT_A_COST if total >= COSTS_FROM else FAILURE


@dataclass(frozen=True)
class Test:
    key: str
    title: str
    sides: int
    modifier: int = 0

    @property
    def option(self) -> Option:
        success = at_least(SUCCEEDS_FROM, 6, self.sides, modifier=self.modifier)
        at_a_cost = at_least(COSTS_FROM, 6, self.sides, modifier=self.modifier) - success
        return Option(self.key, self.title, success, at_a_cost=at_a_cost)

    def roll(self, roller: Roller) -> Roll:
        base, die = Die(6, roller(6)), Die(self.sides, roller(self.sides))
        total = base.face + die.face + self.modifier
        return Roll(
            (base, "+", die, *plus(self.modifier)), total, f"d6 + d{self.sides}", verdict=outcome(total)
        )


@dataclass(frozen=True)
class RollUnder:
    key: str
    title: str
    sides: int
    highest: int

    @property
    def option(self) -> Option:
        return Option(self.key, self.title, at_most(self.highest, self.sides))

    def roll(self, roller: Roller) -> Roll:
        die = Die(self.sides, roller(self.sides))
        verdict = SUCCESS if die.face <= self.highest else FAILURE
        return Roll((die,), die.face, f"d{self.sides}, needed {self.highest} or less", self.highest, verdict)


Check = Test | RollUnder


def skill_test(sheet: Sheet, skill: str, edge: Edge) -> Test:
    """With no relevant skill, the second die is a d4."""
    skill = sheet.spelling_of(skill)
    sides = step_along(SIZES, sheet.skills.get(skill, UNSKILLED_DIE), edge.steps)
    if skill in sheet.skills:
        return Test(f"skill:{skill}", skill, sides, edge.modifier)
    return Test("unskilled", "Unskilled", sides, edge.modifier)


def save(sheet: Sheet, attribute: str, edge: Edge, options: Options) -> Check:
    """A save uses the current score, not its maximum."""
    score, key, title = sheet.stats[attribute], f"save:{attribute}", f"{attribute.upper()} save"
    if options.roll_under_saves:
        return RollUnder(key, title, 20, score + edge.modifier)
    return Test(key, title, step_along(SIZES, options.die_for(score), edge.steps), edge.modifier)


def abilities(sheet: Sheet, options: Options) -> tuple[str, ...]:
    return options.class_named(sheet.traits.get("class", "")).abilities


def skill_checks(sheet: Sheet, edge: Edge, options: Options) -> list[Check]:
    checks: list[Check] = [
        skill_test(sheet, skill, edge) for skill in (*sorted(sheet.skills, key=str.casefold), "")
    ]
    return checks + ([RollUnder("knack", KNACK, 6, 3)] if KNACK in abilities(sheet, options) else [])


def saves(sheet: Sheet, edge: Edge, options: Options) -> list[Check]:
    return [save(sheet, attribute, edge, options) for attribute in ATTRIBUTES]


def named(sheet: Sheet, key: str, edge: Edge, options: Options) -> Check:
    for check in (*skill_checks(sheet, edge, options), *saves(sheet, edge, options)):
        if check.key == key:
            return check
    raise Refusal("That isn’t on the sheet any more.")
