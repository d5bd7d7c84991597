"""Armour class, attacks and hit points."""

from dataclasses import dataclass, replace

from rules import notation
from rules.dice import Die, Roll, Roller, Tone, Verdict, plus
from rules.frankenrules import catalogue
from rules.frankenrules.options import Options
from rules.frankenrules.zones import READY, WORN
from rules.sheet import Harm, Sheet

ATTACK_DIE = 20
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

    @property
    def is_heavy(self) -> bool:
        return self.suit in (catalogue.CHAIN, catalogue.PLATE)


def armour(sheet: Sheet, options: Options) -> Armour:
    """The best suit that is Worn counts, and one shield if it is Ready."""
    suits = {
        catalogue.LEATHER: options.leather_armour,
        catalogue.CHAIN: options.chain_armour,
        catalogue.PLATE: options.plate_armour,
    }
    worn = [item.kind for item in sheet.gear if item.zone == WORN and item.kind in suits and item.quantity]
    suit = max(worn, key=suits.__getitem__, default="")
    shielded = any(i.zone == READY and i.kind == catalogue.SHIELD and i.quantity for i in sheet.gear)
    return Armour(
        suit,
        base=suits.get(suit, options.bare_armour),
        shield=options.shield_bonus if shielded else 0,
        adjustment=sheet.stats["armour_adjustment"],
    )


def attack(bonus: int, damage: str, modifier: int, roller: Roller) -> tuple[Roll, Roll]:
    """d20 + attack bonus against ascending armour class, then the weapon's die."""
    die = Die(ATTACK_DIE, roller(ATTACK_DIE))
    to_hit = Roll((die, *plus(bonus), *plus(modifier)), die.face + bonus + modifier, "to hit")
    return to_hit, replace(notation.roll(notation.read(damage), roller), caption=f"{damage} damage")


def take_damage(sheet: Sheet, amount: int) -> Harm:
    """HP stops at 0."""
    hp = max(sheet.hp - amount, 0)
    excess = amount - (sheet.hp - hp)
    account = f"HP {sheet.hp} → {hp}" + (f", and {excess} past it" if excess else "")
    return Harm(replace(sheet, hp=hp), account, None if hp else OUT_OF_HP)


def heal(sheet: Sheet, amount: int) -> Harm:
    """Healing stops at the maximum, and never takes away HP that the GM set above it."""
    hp = max(min(sheet.hp + amount, sheet.max_hp), sheet.hp)
    return Harm(replace(sheet, hp=hp), f"HP {sheet.hp} → {hp}")
