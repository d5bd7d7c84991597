"""Read an item as people write one: `Sword (d8)`, `Torch x3`, `2 daggers`, `Pike (d10, 2 slots)`."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rules import notation, resources
from rules.gear import (
    HIGHEST_VALUE,
    LONGEST_DAMAGE,
    LONGEST_NAME,
    MATERIALS,
    MOST_ARMOUR,
    MOST_IN_A_STACK,
    MOST_SLOTS,
    Gear,
)
from rules.refusal import Refusal

LONGEST_LINE = 200

DICE = r"\d*d\d+(?:\s*[-+−]\s*\d+)?"
BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
SEPARATOR = re.compile(r";|,(?!\d{3}\b)")
# "50 ft rope" and "10 foot pole" start with a measure, not a count.
MEASURE = r"(?:ft|foot|feet|m|metres?|meters?|yards?|inch(?:es)?|lbs?|pounds?|kg|oz|days?|weeks?|gp|sp|cp)\b"
COUNT_AFTER = re.compile(r"(?:[\s,]x|×|\*)\s*(?P<count>\d+)$|\s(?P<times>\d+)\s*[x×]$", re.I)
COUNT_BEFORE = re.compile(rf"^(?P<count>\d+)(?:\s*×\s*|\s*x\s+|\s+(?!{MEASURE}))(?=[^\W\d])", re.I)
DAMAGE_AFTER = re.compile(rf"[\s,:]\s*({DICE})$", re.I)
# A die on one of these says how long it lasts, not how hard it hits.
SUPPLIES = re.compile(
    r"\b(?:ration|food|water|waterskin|wine|ale|oil|torch|lantern|lamp|candle|arrow|bolt|ammo|quiver)(?:e?s)?\b",
    re.I,
)

TRAITS = {
    "quantity": re.compile(r"[x×]?\s*(\d+)\s*[x×]?", re.I),
    "armour": re.compile(r"(?=.*armou?r)(?:armou?r:?\s*)?\+?(\d+)(?:\s*armou?r)?", re.I),
    "slots": re.compile(r"(\d+)\s*slots?", re.I),
    "value": re.compile(r"(?:worth\s+)?(\d[\d,]*)\s*(?:gp|gold)(?:\s+each)?", re.I),
}
DAMAGE = re.compile(rf"(?:(?:damage|dmg):?\s*)?({DICE})(?:\s*(?:damage|dmg))?", re.I)
RESOURCE = re.compile(
    r"(?P<label>(?:resource|usage)(?: die)?:?\s*|[ur])?1?d(?P<sides>\d+)(?P<after> resource| usage)?", re.I
)
MAGICAL = re.compile(r"(?:magic(?:al)?\s+)?materials?", re.I)


def read_item(line: str, recognise: Callable[[str], Gear]) -> Gear:
    """Anything that isn't understood stays in the name, so nothing typed is lost."""
    if len(line) > LONGEST_LINE:
        raise Refusal(f"An item is one short line, of at most {LONGEST_LINE} characters.")
    traits: dict[str, Any] = {}
    is_supply = bool(SUPPLIES.search(line))

    def take_traits(brackets: re.Match[str]) -> str:
        parts = [part.strip() for part in SEPARATOR.split(brackets[1])]
        left = [part for part in parts if not _take_trait(part, traits, is_supply)]
        if len(left) == len(parts):
            return brackets[0]
        return f"({', '.join(left)})" if left else " "

    name = " ".join(BRACKETS.sub(take_traits, line).split())
    if "quantity" not in traits:
        name, count = take_count(name)
        traits |= {} if count is None else {"quantity": count}
    if (die := DAMAGE_AFTER.search(name)) and _take_trait(die[1], traits, is_supply):
        name = name[: die.start()].strip(" ,:")
    item = replace(recognise(name), **traits)
    # Armour fills one slot a point, unless it says otherwise.
    return _checked(replace(item, slots=item.armour) if item.armour and "slots" not in traits else item)


def take_count(name: str) -> tuple[str, int | None]:
    """Split `Torch x3` or `3 torches` into the thing and how many, if it says."""
    if count := COUNT_AFTER.search(name) or COUNT_BEFORE.search(name):
        return (name[: count.start()] + name[count.end() :]).strip(" ,"), int(
            count["count"] or count["times"]
        )
    return name, None


def read_damage(text: str) -> str:
    """Damage dice in their usual spelling, or nothing for what isn't a weapon."""
    if not text.strip():
        return ""
    expression = notation.read(text)
    if expression.label:
        raise Refusal(f"Damage is dice alone, such as d8 or 2d4+1. Leave out “{expression.label}”.")
    if len(str(expression)) > LONGEST_DAMAGE:
        raise Refusal(f"Damage dice are at most {LONGEST_DAMAGE} characters long.")
    return str(expression)


def _take_trait(part: str, traits: dict[str, Any], is_supply: bool) -> bool:
    for trait, pattern in TRAITS.items():
        if trait not in traits and (number := pattern.fullmatch(part)):
            traits[trait] = int(number[1].replace(",", ""))
            return True
    if (die := RESOURCE.fullmatch(part)) and (die["label"] or die["after"] or is_supply):
        if "resource" in traits or int(die["sides"]) not in resources.SIZES:
            return False
        traits["resource"] = int(die["sides"])
        return True
    if part.casefold() == "bulky":
        traits["bulky"] = True
        return True
    if "damage" not in traits and (damage := DAMAGE.fullmatch(part)):
        traits["damage"] = read_damage(damage[1])
        return True
    if MAGICAL.fullmatch(part):
        traits["kind"] = MATERIALS
        return True
    return False


def _checked(item: Gear) -> Gear:
    if not item.name:
        raise Refusal("Give the item a name, as in “Sword (d8)” or “Torch x3”.")
    if len(item.name) > LONGEST_NAME:
        raise Refusal(f"An item’s name is at most {LONGEST_NAME} characters. Put the rest in its note.")
    if not 1 <= item.quantity <= MOST_IN_A_STACK:
        raise Refusal(f"A stack holds at least 1 and at most {MOST_IN_A_STACK:,}.")
    if item.slots > MOST_SLOTS:
        raise Refusal(f"An item takes at most {MOST_SLOTS} slots.")
    if item.armour > MOST_ARMOUR:
        raise Refusal(f"An item gives at most {MOST_ARMOUR} armour.")
    if item.value > HIGHEST_VALUE:
        raise Refusal(f"An item is worth at most {HIGHEST_VALUE:,} gp.")
    return item
