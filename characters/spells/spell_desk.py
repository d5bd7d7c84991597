"""The GM's side of the spell cards: writing it, sealing the card, and showing it."""

from dataclasses import dataclass
from fractions import Fraction

from django.db.models import QuerySet

from campaign.feed import kinds, posting
from campaign.models import Campaign, Member
from campaign.web.edits import Edit, NumberField, ProseField
from characters.models import Spell, load_gear
from characters.spells import spellcraft
from characters.spells.entries import SPELL_SEALED, SPELL_SHOWN
from rules.parts.spell_cards import spelling
from rules.refusal import Refusal
from rules.sheet import Option
from rules.sheet_limits import LONGEST_ENTRY

STANDINGS: dict[str, str] = {
    Spell.State.WAITING: "waiting for you",
    Spell.State.SEALED: "sealed",
    Spell.State.INTENDED: "settled",
    Spell.State.TWISTED: "settled",
    Spell.State.WITHDRAWN: "withdrawn",
}
FIELDS = {
    "text": ProseField("Your side", LONGEST_ENTRY),
    "modifier": NumberField("Modifier", -30, 30),
}


@dataclass(frozen=True)
class Card:
    spell: Spell
    odds: Option
    namesake: Spell | None  # a settled card of the same name: making it again would be a second roll

    @property
    def standing(self) -> str:
        return STANDINGS[self.spell.state]

    @property
    def twist_chance(self) -> Fraction:
        return 1 - self.odds.chance


def spells(campaign: Campaign) -> QuerySet[Spell]:
    cards = Spell.objects.filter(character__campaign=campaign).exclude(state=Spell.State.KNOWN)
    return cards.select_related("character", "gm_side")


def cards(campaign: Campaign) -> list[Card]:
    """Those that wait for the GM come first, then the sealed, then the settled from the newest."""
    rules = campaign.system.spell_cards
    if rules is None:
        return []
    every = spells(campaign).exclude(state=Spell.State.WITHDRAWN, gm_side__text="")
    in_play = list(every.filter(character__fate=""))
    unsettled = [spell for spell in in_play if not spell.is_settled]
    names = {spelling(spell.name) for spell in unsettled}
    decided = every.filter(state__in=(Spell.State.INTENDED, Spell.State.TWISTED))
    namesakes = [pk for pk, name in decided.values_list("pk", "name") if spelling(name) in names]
    settled = {spelling(spell.name): spell for spell in decided.filter(pk__in=namesakes)}
    for spell in in_play:
        spell.character.campaign = campaign
    load_gear([spell.character for spell in in_play])
    order = list(STANDINGS.values())
    in_play.sort(key=lambda s: (order.index(STANDINGS[s.state]), -s.pk if s.is_settled else s.pk))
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
    if spell.state not in (Spell.State.WAITING, Spell.State.WITHDRAWN) and not side.text.strip():
        raise Refusal("A sealed card needs a GM’s side. Reword it, but don’t leave it empty.")
    side.save()
    if spell.shown_side:
        _show(spell)


def _modify(spell: Spell, modifier: int) -> None:
    if spell.is_settled:
        raise Refusal(f"{spell} has had its one roll, so a modifier would change nothing.")
    spell.modifier = modifier
    spell.save(update_fields=["modifier"])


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
    posting.post(gm, SPELL_SEALED(f"seals {spell.character}’s {spell}", spell=spell.name))


def settle(gm: Member, spell: Spell, *, twisted: bool) -> None:
    """For a card from an imported sheet, whose first cast was at another table."""
    if spell.terms != Spell.Terms.IMPORTED or not spell.is_waiting:
        raise Refusal("Only an imported card that still waits can be marked as settled.")
    spell.state = Spell.State.TWISTED if twisted else Spell.State.INTENDED
    if twisted:
        spell.shown_side = spell.gm_side.text = spell.gm_side.text.strip() or spell.intent
        spell.gm_side.save()
    spell.save()
    posting.post(gm, SPELL_SEALED(f"marks {spell.character}’s {spell} as already settled", spell=spell.name))


def show(gm: Member, spell: Spell) -> None:
    """What might have been, on a card that worked as intended."""
    if not spell.is_settled:
        raise Refusal(f"Your side stays face down until {spell} has been cast.")
    if not spell.gm_side.text:
        raise Refusal(f"{spell} has no GM’s side to show.")
    if not spell.shown_side:
        _show(spell)
        card = kinds.Card(name=spell.name, text=spell.shown_side, gm_side=True)
        posting.post(gm, SPELL_SHOWN(spell=spell.name, card=card))


def _show(spell: Spell) -> None:
    spell.shown_side = spell.gm_side.text
    spell.save(update_fields=["shown_side"])
