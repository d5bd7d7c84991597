"""Attacks always hit. Damage goes through parry, armour, HP, STR and then the save."""

from dataclasses import replace

from rules.dice import Die, Roll, Roller, Tone, Verdict, notation, plus
from rules.refusal import Refusal
from rules.sets.the_house_rules import checks, downed, load
from rules.sets.the_house_rules.classes import BACKSTAB, PARRY
from rules.sets.the_house_rules.options import Options
from rules.sheet import DIRECT, Blow, Edge, Harm, Sheet

PARRIED = "parry"
DEAD = Verdict("Dead", Tone.BAD)
DYING = Verdict("STR 0: death, if the GM confirms it", Tone.BAD)
AFTER_THE_SAVE = {
    Tone.BAD: Verdict("Downed", Tone.BAD),
    Tone.MIXED: Verdict("Stays up, at a cost", Tone.MIXED),
    Tone.GOOD: Verdict("Stays up", Tone.GOOD),
}


def is_dead(sheet: Sheet, options: Options) -> bool:
    return not sheet.stats["str"] or (sheet.is_creature and options.creatures_die_at_zero and not sheet.hp)


def can_act(sheet: Sheet, options: Options) -> bool:
    return not sheet.stats["down"] and not is_dead(sheet, options)


def check_can_act(sheet: Sheet, options: Options) -> None:
    if not can_act(sheet, options):
        raise Refusal(
            "The downed can only crawl. They get up once an ally has tended them and they have rested."
        )


def attack(sheet: Sheet, damage: str, edge: Edge, options: Options, roller: Roller) -> Blow:
    check_can_act(sheet, options)
    backstab = edge.unsuspecting and BACKSTAB in checks.abilities(sheet, options)
    dice = "d12" if backstab else damage
    roll = notation.roll(notation.read(dice), roller)
    caption = f"{dice} damage, to the unaware" if backstab else f"{dice} damage"
    dealt = Roll((*roll.working, *plus(edge.modifier)), roll.total + edge.modifier, caption)
    return Blow((dealt,), max(dealt.total, 0))


def defences(sheet: Sheet, options: Options) -> dict[str, str]:
    offered = {}
    if PARRY in checks.abilities(sheet, options) and can_act(sheet, options):
        offered[PARRIED] = "Parried"
    if load.armour(sheet):
        offered[DIRECT] = "Past armour"
    return offered


def take(sheet: Sheet, amount: int, defence: str, options: Options, roller: Roller) -> Harm:
    rolls, steps, left = [], [], amount
    if defence == PARRIED:
        if PARRIED not in defences(sheet, options):
            raise Refusal("Parrying takes the Parry ability, and being on your feet.")
        parry = Die(6, roller(6))
        rolls.append(Roll((parry,), parry.face, "parried"))
        steps.append(f"− {parry.face} parry")
        left -= parry.face
    if defence != DIRECT and (armour := load.armour(sheet)):
        steps.append(f"− {armour} armour")
        left -= armour
    left = max(left, 0)
    account = [f"{amount} {' '.join(steps)} = {left}"] if steps else []

    hp = load.effective_hp(sheet, options)
    off_hp = min(left, hp)
    account.append(f"HP {hp} → {hp - off_hp}" if hp == sheet.hp else "HP 0 (encumbered)")
    hurt = replace(sheet, hp=sheet.hp - off_hp)
    verdict = None
    if sheet.is_creature and options.creatures_die_at_zero and not hurt.hp:
        verdict = DEAD
    elif left > off_hp:
        hurt = hurt.with_stats(str=max(sheet.stats["str"] - (left - off_hp), 0))
        account.append(f"STR {sheet.stats['str']} → {hurt.stats['str']}")
        hurt, verdict, save = _save_or_fall(hurt, options, roller)
        rolls += save
    return Harm(hurt, " · ".join(account), verdict, rolls=tuple(rolls))


def _save_or_fall(sheet: Sheet, options: Options, roller: Roller) -> tuple[Sheet, Verdict, list[Roll]]:
    """Whenever STR is lost to damage, save at the reduced score."""
    if not sheet.stats["str"]:
        return sheet, DEAD if sheet.is_creature else DYING, []
    roll = checks.save(sheet, "str", Edge(), options).roll(roller)
    assert roll.verdict
    verdict = AFTER_THE_SAVE[roll.verdict.tone]
    if verdict.tone == Tone.BAD:
        sheet = downed.fall(sheet)
    elif sheet.stats["down"]:
        verdict = Verdict("Still down", Tone.MIXED)
    return sheet, verdict, [replace(roll, caption=f"STR save, {roll.caption}")]
