"""Armour class, attacks and hit points."""

from dataclasses import dataclass, replace

from rules.dice import Die, Roll, Roller, Tone, Verdict, notation, plus
from rules.sets.frankenrules import catalogue
from rules.sets.frankenrules.checks import SNEAK_ATTACK, die_for
from rules.sets.frankenrules.options import Options
from rules.sets.frankenrules.zones import READY, WORN
from rules.sheet import Blow, Edge, Harm, Sheet

ATTACK_DIE = 20
ARMOUR_CLASS = "armour_class"
HIT, MISS = Verdict("Hit", Tone.GOOD), Verdict("Miss", Tone.BAD)
OUT_OF_HP = Verdict("Out of HP", Tone.BAD)


@dataclass(frozen=True)
class Armour:
    suit: str  # the kind of the best armour worn, if any
    base: int
    shield: int
    adjustment: int

    @property
    def armour_class(self) -> int:
        return self.base + self.shield + self.adjustment


def suits_worn(sheet: Sheet) -> set[str]:
    return {item.kind for item in sheet.gear if item.zone == WORN and item.quantity}


def armour(sheet: Sheet, options: Options) -> Armour:
    """The best suit that is Worn counts, and one shield if it is Ready."""
    suits = {
        catalogue.LEATHER: options.leather_armour,
        catalogue.CHAIN: options.chain_armour,
        catalogue.PLATE: options.plate_armour,
    }
    suit = max(sorted(suits_worn(sheet) & suits.keys()), key=suits.__getitem__, default="")
    shielded = any(i.zone == READY and i.kind == catalogue.SHIELD and i.quantity for i in sheet.gear)
    return Armour(
        suit,
        base=suits.get(suit, options.bare_armour),
        shield=options.shield_bonus if shielded else 0,
        adjustment=sheet.stats["armour_adjustment"],
    )


def armour_class(sheet: Sheet, options: Options) -> int:
    """A creature's is written down. A character's comes from their gear."""
    return sheet.stats[ARMOUR_CLASS] if ARMOUR_CLASS in sheet.stats else armour(sheet, options).armour_class


def attack(sheet: Sheet, damage: str, armour_class: int | None, edge: Edge, roller: Roller) -> Blow:
    """d20 + attack bonus meets or beats ascending armour class, and then the weapon's die is rolled."""

    def sneakily(roll: Roll) -> Roll:
        """The Sneak Attack die is rolled separately for the attack and for the damage."""
        if not edge.unsuspecting:
            return roll
        die = Die(sides := die_for(sheet, SNEAK_ATTACK), roller(sides))
        return Roll((*roll.working, "+", die), roll.total + die.face, f"{roll.caption}, with sneak d{sides}")

    bonus, die = sheet.stats["attack"], Die(ATTACK_DIE, roller(ATTACK_DIE))
    to_hit = sneakily(
        Roll((die, *plus(bonus), *plus(edge.modifier)), die.face + bonus + edge.modifier, "to hit")
    )
    defence = ""
    if armour_class is not None:
        defence = f"against AC {armour_class}"
        to_hit = replace(to_hit, verdict=HIT if to_hit.total >= armour_class else MISS)
    if to_hit.verdict == MISS:
        return Blow((to_hit,), None, defence)
    dealt = sneakily(replace(notation.roll(notation.read(damage), roller), caption=f"{damage} damage"))
    return Blow((to_hit, dealt), max(dealt.total, 0), defence)


def take_damage(sheet: Sheet, amount: int) -> Harm:
    """HP stops at 0. Reaching it, and each hit taken there, calls for the zero-HP table plus the excess."""
    hp = max(sheet.hp - amount, 0)
    excess = amount - (sheet.hp - hp)
    account = f"HP {sheet.hp} → {hp}" + (f", and {excess} past it" if excess else "")
    if hp or not amount:
        return Harm(replace(sheet, hp=hp), account)
    return Harm(replace(sheet, hp=0), account, OUT_OF_HP, wound_modifier=excess)
