"""Damage and healing. Both are changes to HP as it stands, never a new value."""

from collections.abc import Sequence

from campaign import feed
from campaign.models import Member
from characters.changes import sheet_changed
from characters.models import Character
from rules.dice import Roll, Roller
from rules.sheet import Harm

MOST_HP = 9999


def damage(
    member: Member, character: Character, amount: int, roller: Roller, rolls: Sequence[Roll] = ()
) -> None:
    harm = _apply(character, character.system.damage(character.sheet, amount, roller))
    _announce(member, character, "damage", f"takes {amount} damage", harm, rolls)


def heal(member: Member, character: Character, amount: int, rolls: Sequence[Roll] = ()) -> None:
    harm = _apply(character, character.system.heal(character.sheet, amount))
    _announce(member, character, "healing", f"is healed for {amount}", harm, rolls)


def change_quietly(member: Member, character: Character, amount: int, roller: Roller) -> None:
    """For the sheet's own + and −, which would flood the feed. It hears only of what has consequences."""
    if amount >= 0:
        _apply(character, character.system.heal(character.sheet, amount))
        return
    harm = _apply(character, character.system.damage(character.sheet, -amount, roller))
    if harm.verdict:
        _announce(member, character, "damage", f"takes {-amount} damage", harm, ())


def _apply(character: Character, harm: Harm) -> Harm:
    character.hp, character.stats = harm.sheet.hp, dict(harm.sheet.stats)
    character.save(update_fields=["hp", "stats"])
    sheet_changed(character)
    return harm


def _announce(
    member: Member, character: Character, kind: str, text: str, harm: Harm, rolls: Sequence[Roll]
) -> None:
    feed.post(
        member, kind, text, character=character, rolls=rolls, account=harm.account, verdict=harm.verdict
    )
