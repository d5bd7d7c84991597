"""Between a stored character and a plain-text sheet."""

from dataclasses import replace

from campaign import feed
from campaign.models import Member
from campaign.topics import DESK, ROSTER
from characters import creation
from characters.models import Character, GmSide, Item, Spell
from rules.plain_sheets import PlainSheet, PlainSpell
from rules.system import RuleSystem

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
        if _state(spell, system) == Spell.State.KNOWN:
            character.spells.create(name=spell.name, intent=spell.text, state=Spell.State.KNOWN)
        else:
            card = character.spells.create(name=spell.name, intent=spell.text, terms=Spell.Terms.IMPORTED)
            GmSide.objects.create(spell=card)
    claimed = claims(plain, system)
    account = f"The sheet says of its spells: {claimed}." if claimed else ""
    feed.post(
        player, "arrival", "joins the party, from a written sheet", character=character, account=account
    )
    character.changed(DESK, ROSTER)
    return character
