"""A few minutes and a drink restore HP. A night of rest and care restores the scores too."""

import re
from dataclasses import replace

from rules.dice import Die, Roll, Roller, Tone, Verdict
from rules.parts.gear import Gear
from rules.sets.the_house_rules import damage, downed, load
from rules.sets.the_house_rules.checks import ATTRIBUTES
from rules.sets.the_house_rules.options import Options
from rules.sheet import Harm, Sheet

NIGHT_MINUTES = 8 * 60
WATER = re.compile(r"\b(?:water ?(?:skin|flask|bottle)?|wineskin|canteen)s?\b", re.I)
NOT_FOR_DRINKING = re.compile(r"\bholy\b", re.I)


class Rests:
    def __init__(self, options: Options) -> None:
        self.options = options

    def minutes(self, *, night: bool) -> int:
        return NIGHT_MINUTES if night else self.options.rest_minutes

    def rest(self, sheet: Sheet, *, night: bool) -> Harm:
        if damage.is_dead(sheet, self.options):
            return Harm(sheet, "Past any rest")
        if reason := sheet.traits.get("deprived"):
            return Harm(sheet, f"Deprived of {reason}: gains nothing")
        rested = replace(sheet, hp=max(sheet.hp, sheet.max_hp))
        account = [f"HP {sheet.hp} → {rested.hp}"]
        if sheet.stats["down"] == downed.UNTENDED:
            return Harm(rested, f"{account[0]} · still down, untended")
        for attribute in ATTRIBUTES if night else ():
            score = sheet.stats[attribute]
            if score < (full := sheet.stats.get(f"max_{attribute}", score)):
                rested = rested.with_stats(**{attribute: full})
                account.append(f"{attribute.upper()} {score} → {full}")
        if sheet.stats["down"]:
            account.append("gets up")
        if load.load(sheet, self.options).burden:
            account.append("encumbered, so HP counts as 0")
        return Harm(rested.with_stats(down=downed.UP), " · ".join(account))

    def drink(self, sheet: Sheet) -> Gear | None:
        water = (item for item in load.carried(sheet) if item.resource and WATER.search(item.name))
        return next((item for item in water if not NOT_FOR_DRINKING.search(item.name)), None)

    def wandering_check(self, roller: Roller) -> Roll | None:
        if not (odds := self.options.wandering_chance):
            return None
        die = Die(6, roller(6))
        verdict = (
            Verdict("Something comes", Tone.BAD) if die.face <= odds else Verdict("All quiet", Tone.GOOD)
        )
        return Roll((die,), die.face, f"{odds} in 6", verdict=verdict)
