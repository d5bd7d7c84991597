"""Damage and healing, for characters and creatures alike. Both are changes to HP as it stands."""

from collections.abc import Sequence
from dataclasses import replace

from campaign.feed import chat, posting
from campaign.feed.kinds import Kind
from campaign.feed.posting import OPENLY
from campaign.models import Member
from characters.health.entries import DAMAGE, HEALING, Outcome
from characters.models import Character, Fighter
from rules import sheet
from rules.dice import Roll, Roller, Tone
from rules.sheet import DIRECT, Harm


def damage(
    member: Member,
    fighter: Fighter,
    amount: int,
    roller: Roller,
    rolls: Sequence[Roll] = (),
    defence: str = "",
) -> None:
    _announce(member, fighter, DAMAGE, f"is hit for {amount}", hurt(fighter, amount, roller, defence), rolls)


def heal(member: Member, fighter: Fighter, amount: int, rolls: Sequence[Roll] = ()) -> None:
    harm = apply(fighter, sheet.heal(fighter.sheet, amount))
    if fighter.shown_hp != fighter.hp:
        harm = replace(harm, account=f"Stored {harm.account}")
    _announce(member, fighter, HEALING, f"is healed for {amount}", harm, rolls)


def change_quietly(member: Member, fighter: Fighter, amount: int, roller: Roller) -> None:
    """For the sheet's + and −, which would flood the feed. Only damage with a verdict is posted."""
    if amount >= 0:
        apply(fighter, sheet.heal(fighter.sheet, amount))
    elif (harm := hurt(fighter, -amount, roller, DIRECT)).verdict:
        _announce(member, fighter, DAMAGE, f"takes {-amount} damage", harm, ())


def hurt(fighter: Fighter, amount: int, roller: Roller, defence: str) -> Harm:
    harm = apply(fighter, fighter.system.damage(fighter.sheet, amount, roller, defence))
    if harm.wound_modifier is not None and isinstance(fighter, Character):
        fighter.wounds.create(modifier=harm.wound_modifier)
    return harm


def tellings(fighter: Fighter, harm: Harm) -> tuple[Outcome, Outcome]:
    """What an entry says of the harm to the table, and what it adds for GMs."""
    fell = harm.verdict and harm.verdict.tone == Tone.BAD
    outcome = Outcome(verdict=harm.verdict)
    if fell and not fighter.is_foe:
        outcome |= {"fallen": str(fighter), "fallen_uid": fighter.uid}
    if fighter.is_foe:
        return outcome, {"aside": harm.account, "defence_rolls": harm.rolls}
    return outcome | {"account": harm.account, "defence_rolls": harm.rolls}, {}


def apply(fighter: Fighter, harm: Harm) -> Harm:
    fighter.hp, fighter.stats = harm.sheet.hp, dict(harm.sheet.stats)
    fighter.save(update_fields=["hp", "stats"])
    return harm


def _announce(
    member: Member, fighter: Fighter, kind: Kind[...], text: str, harm: Harm, rolls: Sequence[Roll]
) -> None:
    told, secret = tellings(fighter, harm)
    privacy = chat.privacy_for(member, "gm") if fighter.hidden else OPENLY
    posting.post(member, kind(text, **told), character=fighter, rolls=rolls, privacy=privacy, secret=secret)
