"""Casting a spell. Nothing is rolled until the first cast, and nothing after it."""

from campaign.feed import chat, posting, reading
from campaign.feed.kinds import Card
from campaign.models import Member
from characters.health import hit_points
from characters.models import Spell
from characters.spells.entries import CAST, FIRST_CAST, NUDGE
from characters.spells.spellcraft import card_rules
from rules.dice import Roller
from rules.refusal import Refusal


def cast(
    member: Member, spell: Spell, roller: Roller, *, as_first: bool, way: str = "", boost: str = ""
) -> str:
    """Returns a notice if nothing was cast. `as_first` is whether their page offered a first cast."""
    if spell.is_waiting:
        _nudge(member, spell)
        return f"{spell} can’t be cast until the GM has sealed it. They’ve been nudged."
    if spell.is_settled and as_first:
        return f"{spell} has just had its first cast."
    account = _pay(spell, way, boost)
    if spell.is_settled:
        news = CAST(spell=spell.name, card=_card(spell), account=account)
        posting.post(member, news, character=spell.character)
    else:
        _cast_for_the_first_time(member, spell, account, roller)
    spell.casts += 1
    spell.save()
    return ""


def _pay(spell: Spell, way: str, boost: str) -> str:
    character = spell.character
    if not (rules := character.system.casting):
        return ""
    for offered in rules.ways(character.sheet, spell.name, settled=spell.is_settled):
        if offered.key == way:
            return hit_points.apply(character, rules.pay(character.sheet, offered, boost)).account
    raise Refusal(f"Choose how {character} pays for {spell}.")


def _cast_for_the_first_time(member: Member, spell: Spell, account: str, roller: Roller) -> None:
    character = spell.character
    holds, roll = card_rules(character).first_cast(character.sheet, spell.modifier, roller)
    spell.state = Spell.State.INTENDED if holds else Spell.State.TWISTED
    if not holds:
        spell.shown_side = spell.gm_side.text
    news = FIRST_CAST(spell=spell.name, card=_card(spell), account=account)
    posting.post(member, news, character=character, rolls=[roll])


def _card(spell: Spell) -> Card:
    return Card(name=spell.name, text=spell.face_up, gm_side=spell.is_twisted)


def _nudge(member: Member, spell: Spell) -> None:
    last = reading.visible(member).order_by("-sequence").first()
    if last and last.kind == NUDGE.key and last.data.get("spell") == spell.name:
        return
    privacy = chat.privacy_for(member, "gm")
    posting.post(member, NUDGE(spell=spell.name), character=spell.character, privacy=privacy)
