"""All of a character that goes into plain text."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rules.parts.gear import Gear
from rules.sheet import Sheet

LONGEST_TEXT = 100_000
MOST_LINES = 10_000
MOST_PHRASES = 3_000

SPELL_STATES = {
    "waiting": "with the GM",
    "sealed": "untested",
    "intended": "as intended",
    "twisted": "twisted",
    "known": "known",
    "withdrawn": "withdrawn",
}


@dataclass(frozen=True)
class PlainSpell:
    name: str
    text: str
    state: str = ""  # what the text claims, which isn't trusted


@dataclass(frozen=True)
class PlainSheet:
    name: str
    description: str
    level: int
    xp: int
    gold: int
    sheet: Sheet
    item_notes: Mapping[int, str]  # by the id of the gear
    words: tuple[str, ...]
    spells: tuple[PlainSpell, ...]
    wounds: tuple[str, ...]
    notes: str
    private_notes: str = ""
    assumed: tuple[str, ...] = ()  # what the text didn't say, and was defaulted or moved


def as_data(plain: PlainSheet) -> dict[str, Any]:
    """Ready for JSON."""
    sheet = plain.sheet
    return {
        "name": plain.name,
        "description": plain.description,
        "level": plain.level,
        "xp": plain.xp,
        "hp": sheet.hp,
        "max_hp": sheet.max_hp,
        "gold": plain.gold,
        "stats": dict(sheet.stats),
        "traits": dict(sheet.traits),
        "skills": {skill: f"d{sides}" for skill, sides in sheet.skills.items()},
        "items": [_item_data(item, plain.item_notes.get(item.id or 0, "")) for item in sheet.gear],
        "words": list(plain.words),
        "spells": [{"name": each.name, "intent": each.text, "state": each.state} for each in plain.spells],
        "wounds": list(plain.wounds),
        "notes": _lines(plain.notes),
        "private_notes": _lines(plain.private_notes),
        "assumed": list(plain.assumed),
    }


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.split("\n") if line.strip()]


def _item_data(item: Gear, note: str) -> dict[str, Any]:
    data = {key: value for key, value in vars(item).items() if key != "rounds_to_fetch"}
    resource = None if item.resource is None else f"d{item.resource}" if item.resource else "gone"
    return data | {"resource": resource, "note": note}
