"""The GM's side of the spell cards: writing it, sealing the card, and showing it."""

from dataclasses import dataclass
from fractions import Fraction

from django.db.models import QuerySet

from campaign import feed, hub
from campaign.audience import GMS
from campaign.edits import Edit, NumberField, ProseField
from campaign.models import Campaign, Member
from characters import spellcraft
from characters.changes import DESK, sheet_changed
from characters.models import Spell
from rules.refusal import Refusal
from rules.sheet import Option
from rules.spell_cards import spelling

FIELDS = {
    "text": ProseField("Your side", spellcraft.LONGEST_SIDE),
    "modifier": NumberField("Modifier", -30, 30),
}


@dataclass(frozen=True)
class Card:
    spell: Spell
    odds: Option
    namesake: Spell | None  # a settled card of the same name: making it again would be a second roll

    @property
    def standing(self) -> str:
        return (
            "waiting for you" if self.spell.is_waiting else "settled" if self.spell.is_settled else "sealed"
        )

    @property
    def twist_chance(self) -> Fraction:
        return 1 - self.odds.chance


def spells(campaign: Campaign) -> QuerySet[Spell]:
    return Spell.objects.filter(character__campaign=campaign).select_related("character", "gm_side")


def cards(campaign: Campaign) -> list[Card]:
    """Those that wait for the GM come first, then the sealed, then the settled from the newest."""
    rules = campaign.system.spell_cards
    if rules is None:
        return []
    every = list(spells(campaign).prefetch_related("character__items"))
    settled = {spelling(spell.name): spell for spell in every if spell.is_settled}
    in_play = [spell for spell in every if not spell.character.put_away_at]
    in_play.sort(key=lambda s: (not s.is_waiting, s.is_settled, -s.pk if s.is_settled else s.pk))
    return [
        Card(
            spell,
            rules.first_cast_odds(spell.character.sheet, spell.modifier),
            None if spell.is_settled else settled.get(spelling(spell.name)),
        )
        for spell in in_play
    ]


def write(spell: Spell, edit: Edit) -> None:
    field = edit.field_among(FIELDS)
    if edit.name == "modifier":
        _modify(spell, edit.over(spell.modifier, field))
        return
    side = spell.gm_side
    side.text = edit.over(side.text, field)
    if not spell.is_waiting and not side.text.strip():
        raise Refusal("A sealed card needs a GM’s side. Reword it, but don’t leave it empty.")
    side.save()
    if spell.shown_side:
        _show(spell)
    else:
        hub.changed(spell.character.campaign_id, DESK, audience=GMS)


def _modify(spell: Spell, modifier: int) -> None:
    if spell.is_settled:
        raise Refusal(f"{spell} has had its one roll, so a modifier would change nothing.")
    spell.modifier = modifier
    spell.save(update_fields=["modifier"])
    sheet_changed(spell.character, DESK)


def seal(gm: Member, spell: Spell, intent_as_read: str) -> None:
    if not spell.is_waiting:
        return
    if not spell.gm_side.text.strip():
        raise Refusal("Write your side first: what else could those words mean?")
    if intent_as_read.split() != spell.intent.split():
        raise Refusal(f"{spell.character}’s side has just been reworded. Read it again, then seal it.")
    if spell.terms == Spell.Terms.ASKED:
        spellcraft.waive(gm, spell)
    spell.state = Spell.State.SEALED
    spell.save(update_fields=["state"])
    feed.post(gm, "spell-sealed", f"seals {spell.character}’s {spell}", spell=spell.pk)
    sheet_changed(spell.character, DESK)


def show(gm: Member, spell: Spell) -> None:
    """What might have been, on a card that worked as intended."""
    if not spell.is_settled:
        raise Refusal(f"Your side stays face down until {spell} has been cast.")
    if not spell.shown_side:
        _show(spell)
        card = {"name": spell.name, "text": spell.shown_side, "gm_side": True}
        feed.post(gm, "spell-shown", "shows what might have been", card=card, spell=spell.pk)


def _show(spell: Spell) -> None:
    spell.shown_side = spell.gm_side.text
    spell.save(update_fields=["shown_side"])
    sheet_changed(spell.character, DESK)
