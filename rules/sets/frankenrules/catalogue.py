"""Kinds of gear, and a small list of common things."""

import re
from dataclasses import replace

from rules.parts.gear import MATERIALS, PLAIN, Gear
from rules.readers.item_line import main_phrase

CLOTHING, LEATHER, CHAIN, PLATE, SHIELD, PACK = "clothing", "leather", "chain", "plate", "shield", "pack"

KINDS = {
    PLAIN: "Gear",
    CLOTHING: "Clothing",
    LEATHER: "Leather armour",
    CHAIN: "Chain armour",
    PLATE: "Plate armour",
    SHIELD: "Shield",
    PACK: "Backpack or large sack",
    MATERIALS: "Magical materials",
}
WEARABLE = (CLOTHING, LEATHER, CHAIN, PLATE)

WEAPONS = (
    Gear("Dagger", damage="d4"),
    Gear("Sling", damage="d4"),
    Gear("Hand axe", damage="d6"),
    Gear("Mace", damage="d6"),
    Gear("Shortbow", damage="d6"),
    Gear("Sickle", damage="d6"),
    Gear("Spear", damage="d6"),
    Gear("Staff", damage="d6"),
    Gear("Crossbow", damage="d8"),
    Gear("Sword", damage="d8"),
    Gear("Greatsword", damage="d10", slots=2),
    Gear("Halberd", damage="d10", slots=2),
)
TOOLS = (
    Gear("Bear trap"),
    Gear("Bedroll"),
    Gear("Crowbar"),
    Gear("Grappling hook"),
    Gear("Hand mirror"),
    Gear("Holy water"),
    Gear("Iron spikes", quantity=6),
    Gear("Lantern"),
    Gear("Lamp oil", quantity=2),
    Gear("Rope, 50 ft"),
    Gear("Shovel"),
    Gear("Waterskin"),
)
TRINKETS = (
    Gear("Ball of twine"),
    Gear("Candles", quantity=3),
    Gear("Chalk"),
    Gear("Loaded dice"),
    Gear("Lockpicks"),
    Gear("Marbles"),
    Gear("Tin whistle"),
    Gear("Tinderbox"),
)
BACKPACK = Gear("Backpack", PACK)
CLOTHES = Gear("Travelling clothes", CLOTHING)
RATIONS = Gear("Rations", quantity=3)
TORCHES = Gear("Torches", quantity=3)

CATALOGUE = (
    *WEAPONS,
    Gear("Leather armour", LEATHER),
    Gear("Chain mail", CHAIN),
    Gear("Plate armour", PLATE),
    Gear("Shield", SHIELD),
    CLOTHES,
    Gear("Cloak", CLOTHING),
    BACKPACK,
    Gear("Large sack", PACK),
    RATIONS,
    TORCHES,
    *TOOLS,
    *TRINKETS,
    Gear("Moon dust", MATERIALS, value=50),
)

_BY_NAME = {item.name.casefold(): item for item in CATALOGUE}

# Matched at the end of a name's first phrase: a "leather coat" is armour, and a "coat hanger" is not.
_KIND_BY_ENDING = {
    PLATE: r"^plate|(?:full|half)[- ]plate|plate ?(?:mail|armou?r)",
    CHAIN: r"(?:chain|ring|scale) ?(?:mail|armou?r|shirt)|^mail|mail (?:shirt|coat)|hauberk|breastplate",
    LEATHER: r"^leathers?|leather (?:armou?r|coat|jerkin|jacket|cuirass)|studded leather|gambeson",
    SHIELD: r"shield|buckler",
    PACK: r"back ?pack|rucksack|knapsack|haversack|^pack|^sack|(?:large|big) sack",
    CLOTHING: (
        r"armou?r|boots|cap|cape|cloak|clothes|clothing|coat|dress|gloves|gown|habit|hat|helm|helmet|hood"
        r"|jacket|jerkin|mask|robes?|sandals|scarf|shirt|shoes|skirt|trousers|tunic|uniform|veil"
    ),
}


def recognise(name: str) -> Gear:
    if known := _BY_NAME.get(name.casefold()):
        return replace(known, name=name, quantity=1)
    phrase = main_phrase(name)
    for kind, endings in _KIND_BY_ENDING.items():
        if re.search(rf"\b(?:{endings})$", phrase):
            return Gear(name, kind)
    return Gear(name)
