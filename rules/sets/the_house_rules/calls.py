"""What a GM can call for: a save, a test of one skill, or a test with whatever skill applies."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from rules.dice import Roll, Roller
from rules.parts.calls import CallKind, CallKinds, Offer, SeparateRolls
from rules.parts.creation import Question
from rules.sets.the_house_rules import checks
from rules.sets.the_house_rules.options import Options
from rules.sheet import Edge, Sheet

SAVES = {f"{attribute.upper()} save": attribute for attribute in checks.ATTRIBUTES}
ANY_SKILL = "A test, with any skill that applies"


@dataclass(frozen=True)
class TestCall(SeparateRolls):
    options: Options
    asked: str
    edge: Edge

    @property
    def title(self) -> str:
        return "A test" if self.asked == ANY_SKILL else self.asked

    def offer(self, sheet: Sheet) -> Offer:
        options = tuple(check.option for check in self._checks(sheet))
        # Only the player can say which skill applies, so one who is away rolls unskilled.
        return Offer(options, fallback="unskilled" if self.asked == ANY_SKILL else "")

    def roll(self, sheet: Sheet, option: str, roller: Roller) -> Roll:
        check = next(check for check in self._checks(sheet) if check.key == option)
        roll = check.roll(roller)
        return roll if check.title == self.asked else replace(roll, caption=f"{check.title}, {roll.caption}")

    def _checks(self, sheet: Sheet) -> list[checks.Check]:
        if self.asked in SAVES:
            return [checks.save(sheet, SAVES[self.asked], self.edge, self.options)]
        skills = [*sheet.skills, ""] if self.asked == ANY_SKILL else [self.asked]
        return [checks.skill_test(sheet, skill, self.edge) for skill in skills]


def kinds(options: Options, skills: Iterable[str]) -> CallKinds:
    tests = (*SAVES, ANY_SKILL, "Unskilled", *sorted(skills, key=str.casefold))
    return {
        "test": CallKind(
            "Call for a roll",
            (Question("test", "Roll", tests),),
            lambda answers, edge: TestCall(options, answers["test"], edge),
            ("steps", "modifier"),
        )
    }
