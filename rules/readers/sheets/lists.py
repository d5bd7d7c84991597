"""Telling apart the entries on one line of a list."""

import re
from contextlib import suppress

from rules.parts.gear import GearRules
from rules.readers.item_line import is_trait, read_item, take_count
from rules.readers.sheets.lines import Line, entries, is_sentence, without_asides
from rules.refusal import Refusal
from rules.rule_set import RuleSystem

COINS = re.compile(r"[\d, ]+(?:[gsc]p|gold)", re.I)
HOLDING = re.compile(r'(?P<pack>[^"(]{1,40}) \((?P<contents>.+,.+)\)')
AND_ANOTHER = re.compile(r"(?<=\d\)) (?:&|and|\+) (?=(?:\d+ |an? )?[^\W\d]{3,}(?:$|[,;]| ?\())")
SHARED_DIE = re.compile(r"(1?d\d+) ?:", re.I)


def things(line: Line) -> list[str]:
    """A bullet is one thing, commas and all, unless it is like `Bow (d6) and 20 arrows`."""
    if line.bulleted and line.text.startswith('"'):
        return [line.text]
    if line.bulleted:
        return AND_ANOTHER.split(line.text.replace(" | ", ", "))
    listed = entries(AND_ANOTHER.sub(", ", line.text.removesuffix(".")))
    return _joined([re.sub(r"(?i)^(?:and|&) ", "", part) for part in listed])


def pack_and_contents(said: str, system: RuleSystem) -> tuple[str, list[str]]:
    """Splits `Backpack (rope, 3 rations)`. Anything else comes back with no contents."""
    packs, found = system.vocabulary.packs, HOLDING.fullmatch(said)
    if packs and found and system.gear.recognise(found["pack"]).kind == packs.kind:
        contents = entries(found["contents"])
        # `Backpack (leather, patched)` describes the pack, and lists no contents.
        are_things = any(is_in_catalogue(each, system.gear) or take_count(each)[1] for each in contents)
        if are_things and not any(map(is_trait, contents)):
            return found["pack"], contents
    return said, []


def spells(line: Line) -> list[str]:
    """In `Light, Sleep - one foe dozes`, the description belongs to the last spell."""
    head = re.split(r':| [-–—|] |["(]', line.text, maxsplit=1)[0]
    before, comma, last = head.rpartition(", ")
    is_one = line.bulleted or (last[:1].islower() and not head[:1].islower())
    return [line.text] if is_one else [*entries(before), line.text[len(before + comma) :]]


def skills(text: str) -> list[str]:
    """`Arcana d8, Lore d6`, or `d8: Arcana, Lore`."""
    if shared := SHARED_DIE.match(text):
        return [f"{name} {shared[1]}" for name in entries(text[shared.end() :])]
    return [re.sub(r", (?=\w+$)", " ", said) for said in _joined(entries(text))]


def is_gear(line: Line, rules: GearRules) -> bool:
    """Under no heading, a line is gear if it has a slot number, a known name or traits: `Axe (d8)`."""
    if line.bulleted and line.raw.casefold().startswith("slot"):
        return True
    if not re.search(r"\w", line.text) or is_sentence(line.text) or ":" in without_asides(line.text):
        return False
    listed = things(line)
    for said in listed[:20]:
        with suppress(Refusal):
            item = read_item(said, rules.recognise, rules.kinds)
            has_traits = item.name != said and (item.damage or item.resource or item.armour or item.bulky)
            if is_in_catalogue(item.name, rules) or (has_traits and ("(" in said or len(listed) > 1)):
                return True
    return False


def is_in_catalogue(name: str, rules: GearRules) -> bool:
    return any(name.casefold() == item.name.casefold() for item in rules.catalogue)


def _joined(parts: list[str]) -> list[str]:
    """Puts `Rope, 50 ft` and `Axe, d8` back together. Coins stand alone."""
    joined: list[list[str]] = []
    for part in parts:
        if joined and is_trait(part) and not COINS.fullmatch(part):
            joined[-1].append(part)
        else:
            joined.append([part])
    return [", ".join(each) for each in joined]
