"""Between a stored character and a plain-text sheet."""

import re
from dataclasses import replace

from campaign import feed
from campaign.models import Member
from campaign.topics import DESK, ROSTER
from characters import creation
from characters.models import Character, GmSide, Item, Spell
from rules.plain_sheets import PlainSheet, PlainSpell

PRIVATE = re.compile(r"^\W*(?:private|secrets?|gm[- ]only)(?: notes?)?\W*?(?::|$)", re.I | re.M)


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


def private_part(notes: str) -> str:
    """From a heading such as "Private notes:" to the end."""
    return notes[heading.start() :].lstrip("\n") if (heading := PRIVATE.search(notes)) else ""


def store(player: Member, plain: PlainSheet) -> Character:
    """Whatever the text says of a card, it waits for the GM. Otherwise a paste could settle one."""
    written = {name: getattr(plain, name) for name in ("name", "description", "level", "xp", "gold")}
    private = private_part(plain.notes)
    written |= {"notes": plain.notes.removesuffix(private), "private_notes": private}
    character = creation.enrol(player, plain.sheet, words=list(plain.words), **written)
    ids: dict[int | None, int] = {}
    for position, gear in enumerate(plain.sheet.gear):
        item = Item(campaign=player.campaign, character=character, position=position)
        item.become(replace(gear, id=None, inside=ids.get(gear.inside)))
        item.note = plain.item_notes.get(gear.id or 0, "")
        item.save()
        ids[gear.id] = item.pk
    for wound in plain.wounds:
        character.wounds.create(modifier=0, text=wound, kept=True)
    system = character.system
    for spell in plain.spells:
        if system.has_plain_spells and (spell.state == Spell.State.KNOWN or not system.spell_cards):
            character.spells.create(name=spell.name, intent=spell.text, state=Spell.State.KNOWN)
        else:
            card = character.spells.create(name=spell.name, intent=spell.text, terms=Spell.Terms.IMPORTED)
            GmSide.objects.create(spell=card)
    feed.post(player, "arrival", "joins the party, from a written sheet", character=character)
    character.changed(DESK, ROSTER)
    return character
