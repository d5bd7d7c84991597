"""Between a stored character and a plain-text sheet."""

from dataclasses import replace

from campaign.feed import posting
from campaign.models import Member
from characters.models import Character, GmSide, Item, Spell, Wound
from characters.roster import creation
from characters.roster.entries import ARRIVAL
from rules.readers.sheets import PlainSheet, PlainSpell
from rules.rule_set import RuleSystem

WRITTEN = ("name", "description", "level", "xp", "gold", "notes", "private_notes")


def as_plain(character: Character) -> PlainSheet:
    """Only what the party may read."""
    return PlainSheet(
        name=character.name,
        description=character.description,
        level=character.level,
        xp=character.xp,
        gold=character.gold,
        sheet=character.sheet,
        item_notes={item.pk: item.note for item in character.items.all() if item.note},
        words=tuple(character.words),
        spells=tuple(PlainSpell(spell.name, spell.face_up, spell.state) for spell in character.cards),
        wounds=tuple(wound.text for wound in character.kept_wounds),
        notes=character.notes,
    )


def as_kept(plain: PlainSheet, system: RuleSystem) -> PlainSheet:
    """Whatever the text says of a card, it waits for the GM. Otherwise a paste could settle one."""
    return replace(plain, spells=tuple(replace(each, state=_state(each, system)) for each in plain.spells))


def _state(spell: PlainSpell, system: RuleSystem) -> Spell.State:
    if system.has_plain_spells and (spell.state == Spell.State.KNOWN or not system.spell_cards):
        return Spell.State.KNOWN
    return Spell.State.WAITING


def claims(plain: PlainSheet, system: RuleSystem) -> str:
    """The states that the text gives its spells, and that aren't kept."""
    return "; ".join(
        f"{spell.name}: {Spell.State(spell.state).label.lower()}"
        for spell in plain.spells
        if spell.state not in ("", _state(spell, system))
    )


def store(player: Member, plain: PlainSheet) -> Character:
    written = {name: getattr(plain, name) for name in WRITTEN}
    character = creation.enrol(player, plain.sheet, words=list(plain.words), **written)
    _store_gear(character, plain)
    _store_spells(character, plain)
    Wound.objects.bulk_create(
        Wound(character=character, modifier=0, text=text, kept=True) for text in plain.wounds
    )
    claimed = claims(plain, character.system)
    account = f"The sheet says of its spells: {claimed}." if claimed else ""
    posting.post(
        player, ARRIVAL("joins the party, from a written sheet", account=account), character=character
    )
    return character


def _store_gear(character: Character, plain: PlainSheet) -> None:
    items: dict[int | None, Item] = {}
    for position, gear in enumerate(plain.sheet.gear):
        item = items[gear.id] = Item.of(character.campaign, replace(gear, id=None, inside=None))
        item.character, item.position = character, position
        item.note = plain.item_notes.get(gear.id or 0, "")
        item.inside = items.get(gear.inside)
    # A pack needs its id before anything can be in it.
    Item.objects.bulk_create(item for item in items.values() if not item.inside)
    Item.objects.bulk_create(item for item in items.values() if item.inside)


def _store_spells(character: Character, plain: PlainSheet) -> None:
    spells = [
        Spell(character=character, name=each.name, intent=each.text, state=each.state)
        for each in as_kept(plain, character.system).spells
    ]
    cards = [spell for spell in spells if spell.is_waiting]
    for card in cards:
        card.terms = Spell.Terms.IMPORTED
    Spell.objects.bulk_create(spells)
    GmSide.objects.bulk_create(GmSide(spell=card) for card in cards)
