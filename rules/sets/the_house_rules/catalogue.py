"""A small list of common things, and how much armour a name suggests."""

import re
from dataclasses import replace

from rules.parts.gear import Gear
from rules.readers.item_line import main_phrase

CATALOGUE = (
    Gear("Dagger", damage="d6"),
    Gear("Staff", damage="d6"),
    Gear("Bow", damage="d6"),
    Gear("Sword", damage="d8"),
    Gear("Spear", damage="d8"),
    Gear("Greataxe", damage="d10", bulky=True),
    Gear("Light armour", armour=1),
    Gear("Medium armour", armour=2),
    Gear("Heavy armour", armour=3),
    Gear("Shield", armour=1),
    Gear("Arrows", resource=8),
    Gear("Oil", resource=6),
    Gear("Rations", resource=6),
    Gear("Torches", resource=6),
    Gear("Waterskin", resource=8),
    Gear("Crowbar"),
    Gear("Ladder", bulky=True),
    Gear("Lantern"),
    Gear("Rope"),
)

_BY_NAME = {item.name.casefold(): item for item in CATALOGUE}
_ARMOUR_BY_ENDING = {
    3: r"heavy armou?r|^plate|(?:full|half)[- ]plate|plate ?(?:mail|armou?r)",
    2: r"medium armou?r|(?:chain|ring|scale) ?(?:mail|armou?r|shirt)|^mail|hauberk|breastplate",
    1: r"light armou?r|^leathers?|leather (?:armou?r|coat|jerkin)|gambeson|shield|buckler",
}


def recognise(name: str) -> Gear:
    if known := _BY_NAME.get(name.casefold()):
        return replace(known, name=name)
    phrase = main_phrase(name)
    values = (
        value for value, endings in _ARMOUR_BY_ENDING.items() if re.search(rf"\b(?:{endings})$", phrase)
    )
    return Gear(name, armour=next(values, 0))
