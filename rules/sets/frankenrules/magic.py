"""The one Arcana check that settles a spell card."""

from dataclasses import replace

from rules.dice import Roll, Roller, signed
from rules.dice.chances import at_least
from rules.parts.spell_cards import AS_INTENDED, TWISTED
from rules.sets.frankenrules.checks import ARCANA, SUCCESS, skill_check
from rules.sets.frankenrules.options import Options
from rules.sheet import Option, Sheet


class Magic:
    def __init__(self, options: Options) -> None:
        self.pricing = options.pricing
        self.target = options.ordinary_target

    def first_cast_odds(self, sheet: Sheet, modifier: int) -> Option:
        sides = sheet.skills[ARCANA]
        label = f"{ARCANA} d{sides}{signed(modifier) if modifier else ''}"
        return Option(ARCANA, label, at_least(self.target, sides, modifier=modifier))

    def first_cast(self, sheet: Sheet, modifier: int, roller: Roller) -> tuple[bool, Roll]:
        """On 5+ the spell works as the player wanted. On 4 or less, the GM's side is the spell."""
        check = skill_check(sheet.skills[ARCANA], self.target, roller, modifier=modifier)
        holds = check.verdict == SUCCESS
        verdict = AS_INTENDED if holds else TWISTED
        return holds, replace(check, caption=f"{ARCANA} {check.caption}", verdict=verdict)
