"""Everyone rolls their plan's die, face up, and the GM counts up from 1. Low is good."""

import re

from rules.dice import Die, Roll, Roller, step_along
from rules.parts.initiative import Plan
from rules.sets.the_house_rules import checks, load
from rules.sets.the_house_rules.classes import SECOND_ACTION
from rules.sets.the_house_rules.options import SIZES, Options
from rules.sheet import Sheet


def weapon_die(damage: str) -> int:
    """The largest die in the damage, rounded up to one of SIZES, or down to the largest of them."""
    largest = max(map(int, re.findall(r"d(\d+)", damage)), default=6)
    return next((sides for sides in SIZES if sides >= largest), SIZES[-1])


class CountingUp:
    def __init__(self, options: Options) -> None:
        self.options = options

    def plans(self, sheet: Sheet, own_damage: str) -> list[Plan]:
        weapons = [(f"Attack: {item.name}", item.damage) for item in load.carried(sheet) if item.damage]
        attacks = dict([("Attack", own_damage)] if own_damage else weapons)
        return [
            *(Plan(label, weapon_die(damage)) for label, damage in attacks.items()),
            Plan("Something quick", self.options.quick_die),
            Plan("Move, or anything else", self.options.move_die),
            Plan("A spell", self.options.spell_die),
        ]

    def roll(self, sheet: Sheet, plan: Plan, advantage: int, roller: Roller) -> list[Roll]:
        """A bonus is one die size down, and a penalty one up."""
        sides = step_along(SIZES, plan.sides, -advantage)
        dice = [(sides, plan.label + (" (bonus)" if advantage > 0 else " (penalty)" if advantage else ""))]
        if SECOND_ACTION in checks.abilities(sheet, self.options):
            dice.append((8, SECOND_ACTION))
        rolled = [(Die(size, roller(size)), caption) for size, caption in dice]
        return [Roll((die,), die.face, caption) for die, caption in rolled]
