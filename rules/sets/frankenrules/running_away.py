"""Everyone rolls Physique or Stealth, and the party escapes if more than half succeed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from rules.dice import Roll, Roller, Tone, Verdict
from rules.dice.chances import at_least, enough_succeed
from rules.parts.calls import Offer
from rules.sets.frankenrules import catalogue, combat
from rules.sets.frankenrules.checks import CHAIN, PHYSIQUE, STEALTH, die_for, skill_check, stepped
from rules.sets.frankenrules.options import Options
from rules.sheet import Option, Sheet

PACES = {"About as fast as the enemy": 0, "Much faster than the enemy": 1, "Much slower than the enemy": -1}


def successes_needed(runners: int) -> int:
    return runners // 2 + 1


@dataclass(frozen=True)
class RunningAway:
    options: Options
    pace: int
    title = "Run!"

    def brief(self, called: int) -> str:
        return f"{successes_needed(called)} of {called} must make it."

    def offer(self, sheet: Sheet) -> Offer:
        worn = combat.suits_worn(sheet)
        heavy = next((suit for suit in (catalogue.PLATE, catalogue.CHAIN) if suit in worn), "")
        steps = self._steps(sheet)
        dice = {
            skill: stepped(die_for(sheet, skill), steps)
            for skill in ((PHYSIQUE,) if heavy else (PHYSIQUE, STEALTH))
            if CHAIN.index(die_for(sheet, skill)) + steps >= 0
        }
        reasons = [
            heavy == catalogue.CHAIN and "In chain it must be Physique.",
            heavy == catalogue.PLATE and "In plate it must be Physique, one step down.",
            self.pace > 0 and "A faster party: one step up.",
            self.pace < 0 and "A slower party: one step down.",
            not dice and "That is below d6.",
        ]
        target = self.options.ordinary_target
        options = tuple(
            Option(skill, f"{skill} d{die}", at_least(target, die)) for skill, die in dice.items()
        )
        return Offer(options, " ".join(reason for reason in reasons if reason))

    def roll(self, sheet: Sheet, option: str, roller: Roller) -> Roll:
        check = skill_check(
            die_for(sheet, option), self.options.ordinary_target, roller, steps=self._steps(sheet)
        )
        return replace(check, caption=f"{option} {check.caption}")

    def chance(self, offers: Sequence[Offer]) -> Fraction:
        if self.options.straggler_stops_all and not all(offer.options for offer in offers):
            return Fraction(0)
        chances = [offer.best.chance for offer in offers if offer.best]
        return enough_succeed(successes_needed(len(offers)), chances)

    def verdict(self, results: Sequence[tuple[str, bool | None]]) -> Verdict:
        """Those who failed their roll get away with the rest. Those who had no roll do not."""
        stragglers = " and ".join(name for name, succeeded in results if succeeded is None)
        if stragglers and self.options.straggler_stops_all:
            return Verdict(f"No escape: {stragglers} can’t run", Tone.BAD)
        if sum(bool(succeeded) for _, succeeded in results) < successes_needed(len(results)):
            return Verdict("No escape", Tone.BAD)
        if stragglers:
            return Verdict(f"The party escapes, leaving {stragglers} behind", Tone.MIXED)
        return Verdict("The party escapes", Tone.GOOD)

    def _steps(self, sheet: Sheet) -> int:
        """Steps up and down cancel before they are applied: a d6 in plate, in a faster party, stays a d6."""
        return self.pace - (catalogue.PLATE in combat.suits_worn(sheet))
