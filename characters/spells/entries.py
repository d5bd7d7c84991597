from typing import Required, TypedDict

from campaign.feed.kinds import Card, Category, Kind


class Named(TypedDict, total=False):
    spell: str
    account: str  # how it was paid for


class FaceUp(Named, total=False):
    card: Required[Card]


SPELL_MADE = Kind("spell-made", Category.SPELLS, Named, "invents {spell}")
SPELL_WITHDRAWN = Kind("spell-withdrawn", Category.SPELLS, Named, "withdraws {spell}{}")
SPELL_WAIVED = Kind("spell-waived", Category.SPELLS, Named, "waives the price of {}’s {spell}")
SPELL_SEALED = Kind("spell-sealed", Category.SPELLS, Named)
SPELL_SHOWN = Kind("spell-shown", Category.SPELLS, FaceUp, "shows what might have been")
SPELL_LEARNED = Kind("spell-learned", Category.SPELLS, Named, "gains the spell {spell}")
SPELL_LOST = Kind("spell-lost", Category.SPELLS, Named, "loses the spell {spell}")
NUDGE = Kind("nudge", Category.SPELLS, Named, "wants to cast {spell}, which still waits for the GM’s side")
FIRST_CAST = Kind("first-cast", Category.SPELLS, FaceUp, "casts for the first time")
CAST = Kind("cast", Category.SPELLS, FaceUp, "casts")
