"""An item as people write one: `Sword (d8)`, `Torch x3`, `2 daggers`, `Pike (d10, 2 slots)`."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from rules.dice import notation
from rules.parts import resources
from rules.parts.gear import (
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
LONGEST_EXACT_LINE = LONGEST_LINE + LONGEST_NAME  # the quotes in an exact name are doubled

DICE = r"\d*d\d+(?:\s*[-+−]\s*\d+)?"
BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
SEPARATOR = re.compile(r";|,(?!\d{3}\b)")
# "50 ft rope" and "10 foot pole" start with a measure, not a count.
MEASURE = r"(?:ft|foot|feet|m|metres?|meters?|yards?|inch(?:es)?|lbs?|pounds?|kg|oz|days?|weeks?|gp|sp|cp)\b"
ENDS_THE_NAME = r"(?=$|\s*[(\[]|[,:]\s|\s[-–—]\s)"  # traits may follow
COUNT_AFTER = re.compile(
    rf"(?:[\s,]x|×|\*)\s*(?P<count>\d+){ENDS_THE_NAME}|\s(?P<times>\d+)\s*[x×]{ENDS_THE_NAME}", re.I
)
COUNT_BEFORE = re.compile(rf"^(?P<count>\d+)(?:\s*×\s*|\s*x\s+|\s+(?!{MEASURE}))(?=[^\W\d])", re.I)
DAMAGE_AFTER = re.compile(rf"[\s,:]\s*({DICE})$", re.I)
TRAIT_AFTER = re.compile(r"(?:,(?!\d{3}\b)|:|\s[-–—]\s|\s(?=worth\s))\s*((?:[^,:()]|,(?=\d{3}\b))+)$")
# After the name of a piece of armour, these give its points and not a count.
POINTS_AFTER = re.compile(r" ?(?:\(\+?(\d)\)|\+(\d) armou?r)$", re.I)
PHRASE_END = re.compile(r"\s+(?:of|with)\s|\s*[,(\[+]")
SUIT_OF = re.compile(r"^(?:an? )?(?:(?:suit|pair|set) of )?")
# Text in straight quotes is taken exactly as it stands. A quote inside it is doubled.
QUOTED = r'"(?:[^"]|"")*+"'
EXACT = re.compile(rf"(?P<name>{QUOTED})(?:\s*[x×]\s*(?P<count>\d+))?(?:\s*\((?P<traits>.*)\))?", re.I)
# A die on one of these says how long it lasts, not how hard it hits.
SUPPLIES = re.compile(
    r"\b(?:ration|food|provision|bread|cheese|jerky|meat|biscuit|hardtack|water|waterskin|wine|wineskin|ale"
    r"|beer|mead|rum|brandy|canteen|oil|torch|lantern|lamp|candle|rushlight|arrow|bolt|quarrel|bullet|pellet"
    r"|sling ?stone|ammo|ammunition|quiver)(?:e?s)?\b"
    # These only as the name's last word, unlike in "fish gaff".
    r"|\b(?:sausage|ham|bacon|fish|apple|fruit|nut|oat|turnip|potato|pie|loaf|loave|stew|soup|mushroom|honey"
    r"|cider|gin|whiske?y|milk|tea)(?:e?s)?\b(?![- ][^\W\d]{2})",
    re.I,
)
WEAPONS = re.compile(
    r"(?:bow|sling)s?\s*(?:and|with|[&+,(])|\b(?:flaming|burning|holy) (?:oil|water)"
    r"|(?:knife|cleaver|hook|mace|cudgel|blade|sword|dagger|axe|hammer|club|staff|spear)\b",
    re.I,
)

TRAITS = {
    "quantity": re.compile(r"[x×]?\s*(\d+)\s*[x×]?", re.I),
    "armour": re.compile(r"(?=.*armou?r)(?:armou?r:?\s*)?\+?(\d+)(?:\s*armou?r)?", re.I),
    "slots": re.compile(r"(\d+)\s*slots?", re.I),
    "value": re.compile(r"(?:worth\s+)?(\d[\d,]*)\s*(?:gp|gold)(?:\s+each)?", re.I),
}
UNCLEAR_VALUE = re.compile(r"(?:worth\s+)?\d+(?:\.\d+)+\s*(?:gp|gold)(?:\s+each)?", re.I)
DAMAGE = re.compile(rf"(?:(?:damage|dmg):?\s*)?({DICE})(?:\s*(?:damage|dmg))?", re.I)
ANY_DAMAGE = re.compile(r"damage:?\s+(.*d[\dF].*)", re.I)
RESOURCE = re.compile(
    r"(?P<label>(?:resource|usage)(?: die)?:?\s*|[ur])?1?d(?P<sides>\d+)(?P<after> resource| usage)?", re.I
)
MAGICAL = re.compile(r"(?:magic(?:al)?\s+)?materials?", re.I)
NONE_LEFT, USED_UP = "none left", "resource gone"
FLAGS: Mapping[str, Mapping[str, Any]] = {
    "bulky": {"bulky": True},
    NONE_LEFT: {"quantity": 0},
    USED_UP: {"resource": resources.GONE},
}


def read_item(line: str, recognise: Callable[[str], Gear], kinds: Mapping[str, str] | None = None) -> Gear:
    """Anything that isn't understood stays in the name, so nothing typed is lost.

    A name in quotes is exact, and nothing is guessed from it. `kinds` are those that the line may name.
    """
    kinds = kinds or {}
    line = line.strip()
    if len(line) > (LONGEST_EXACT_LINE if line.startswith('"') else LONGEST_LINE):
        raise Refusal(f"An item is one short line, of at most {LONGEST_LINE} characters.")
    exact = EXACT.fullmatch(line)
    item, traits = (exact and _read_exact(exact, kinds)) or _read_loose(line, recognise, kinds)
    item = replace(item, **traits)
    if not item.quantity and NONE_LEFT not in line.casefold():
        raise Refusal(f"A stack holds at least 1. For an empty one, write “({NONE_LEFT})”.")
    # Armour fills one slot a point, unless it says otherwise.
    return _checked(replace(item, slots=item.armour) if item.armour and "slots" not in traits else item)


def spellings(item: Gear, recognise: Callable[[str], Gear], kinds: Mapping[str, str]) -> Iterator[str]:
    """Ways to write an item, the plainest first. The last always reads back as it is."""
    count = f" x{item.quantity}" if item.quantity > 1 else ""
    for name, guess in ((item.name, recognise(item.name)), (quoted(item.name), Gear(item.name))):
        for damage in (item.damage, item.damage and f"damage {item.damage}"):
            said = ", ".join(filter(None, [damage, *_traits(item, guess, kinds)]))
            yield f"{name}{count} ({said})" if said else f"{name}{count}"


def _traits(item: Gear, guess: Gear, kinds: Mapping[str, str]) -> Iterator[str]:
    """What must be written besides its damage, given what the reader would guess from its name."""
    if item.kind != guess.kind:
        yield kinds[item.kind].lower()
    if item.armour or guess.armour:
        yield f"armour {item.armour}"
    if item.bulky:
        yield "bulky"
    if item.resource is not None:
        yield f"resource d{item.resource}" if item.resource else USED_UP
    if item.slots != (item.armour or guess.slots):
        yield "1 slot" if item.slots == 1 else f"{item.slots} slots"
    if item.value or guess.value:
        yield f"{item.value:,} gp"
    if not item.quantity:
        yield NONE_LEFT


def quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def unquoted(text: str) -> str | None:
    """What is inside the quotes, if they go round all of it."""
    return text[1:-1].replace('""', '"') if re.fullmatch(QUOTED, text) else None


def is_trait(text: str) -> bool:
    """Whether it only says more about an item, as `d8`, `bulky` and `50 ft` do."""
    patterns = (*TRAITS.values(), DAMAGE, RESOURCE)
    return len(text) < LONGEST_NAME and bool(
        text.casefold() in FLAGS
        or re.fullmatch(rf"\d+\s*(?:{MEASURE}\.?|['’])", text, re.I)
        or any(pattern.fullmatch(text) for pattern in patterns)
    )


def _read_exact(exact: re.Match[str], kinds: Mapping[str, str]) -> tuple[Gear, dict[str, Any]] | None:
    traits: dict[str, Any] = {"quantity": int(exact["count"])} if exact["count"] else {}
    parts = SEPARATOR.split(exact["traits"]) if exact["traits"] else []
    if all(_take_trait(part.strip(), traits, False, kinds) for part in parts):
        return Gear(" ".join((unquoted(exact["name"]) or "").split())), traits
    return None


def _read_loose(
    line: str, recognise: Callable[[str], Gear], kinds: Mapping[str, str]
) -> tuple[Gear, dict[str, Any]]:
    traits: dict[str, Any] = {}
    is_supply = bool(SUPPLIES.search(line)) and not WEAPONS.search(line)
    if (points := POINTS_AFTER.search(line)) and recognise(line[: points.start()]).armour:
        line, traits["armour"] = line[: points.start()], int(points[1] or points[2])

    def take_traits(brackets: re.Match[str]) -> str:
        parts = [part.strip() for part in SEPARATOR.split(brackets[1])]
        left = [part for part in parts if not _take_trait(part, traits, is_supply, kinds)]
        if len(left) == len(parts):
            return brackets[0]
        return f"({', '.join(left)})" if left else " "

    name = " ".join(BRACKETS.sub(take_traits, line).split())
    while (last := TRAIT_AFTER.search(name)) and _take_trait(last[1], traits, is_supply, {}):
        name = name[: last.start()].strip()
    if "quantity" not in traits:
        name, count = take_count(name)
        traits |= {} if count is None else {"quantity": count}
    if (die := DAMAGE_AFTER.search(name)) and _take_trait(die[1], traits, is_supply, {}):
        name = name[: die.start()].strip(" ,:")
    # A supply that is counted has no resource die.
    return recognise(name), {"resource": None} | traits if traits.get("quantity", 1) > 1 else traits


def main_phrase(name: str) -> str:
    """The name without its description: "chain mail" for `A suit of Chain mail +1`."""
    return PHRASE_END.split(SUIT_OF.sub("", name.casefold()))[0]


def take_count(name: str) -> tuple[str, int | None]:
    """Split `Torch x3` or `3 torches` into the thing and how many, if it says."""
    count = COUNT_AFTER.search(name) or COUNT_BEFORE.search(name)
    if not count:
        return name, None
    thing = name[: count.start()].rstrip() + name[count.end() :]
    return thing.strip(" ,"), int(count["count"] or count["times"])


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


def _take_trait(part: str, traits: dict[str, Any], is_supply: bool, kinds: Mapping[str, str]) -> bool:
    if UNCLEAR_VALUE.fullmatch(part):
        raise Refusal(f"“{part}” could be thousands or a fraction. Write whole gold, as in 1,000 gp.")
    for trait, pattern in TRAITS.items():
        if trait not in traits and (number := pattern.fullmatch(part)):
            traits[trait] = int(number[1].replace(",", ""))
            return True
    if (die := RESOURCE.fullmatch(part)) and (die["label"] or die["after"] or is_supply):
        if "resource" in traits or int(die["sides"]) not in resources.SIZES:
            return False
        traits["resource"] = int(die["sides"])
        return True
    if flag := FLAGS.get(part.casefold()):
        traits |= flag
        return True
    if "damage" not in traits and (damage := DAMAGE.fullmatch(part) or ANY_DAMAGE.fullmatch(part)):
        traits["damage"] = read_damage(damage[1])
        return True
    named = (kind for kind, label in kinds.items() if label.casefold() == part.casefold())
    if kind := MATERIALS if MAGICAL.fullmatch(part) else next(named, ""):
        traits["kind"] = kind
    return bool(kind)


def _checked(item: Gear) -> Gear:
    if not item.name:
        raise Refusal("Give the item a name, as in “Sword (d8)” or “Torch x3”.")
    if len(item.name) > LONGEST_NAME:
        raise Refusal(f"An item’s name is at most {LONGEST_NAME} characters. Put the rest in its note.")
    if item.quantity > MOST_IN_A_STACK:
        raise Refusal(f"A stack holds at most {MOST_IN_A_STACK:,}.")
    if item.slots > MOST_SLOTS:
        raise Refusal(f"An item takes at most {MOST_SLOTS} slots.")
    if item.armour > MOST_ARMOUR:
        raise Refusal(f"An item gives at most {MOST_ARMOUR} armour.")
    if item.value > HIGHEST_VALUE:
        raise Refusal(f"An item is worth at most {HIGHEST_VALUE:,} gp.")
    return item
