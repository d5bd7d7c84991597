"""The tidy form. Each line is written in the simplest way that reads back unchanged."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache, partial

from rules.parts.gear import NOT_CARRIED, Gear
from rules.readers.item_line import quoted, spellings
from rules.readers.sheets import privacy
from rules.readers.sheets.draft import Draft, Entry
from rules.readers.sheets.packing import contents
from rules.readers.sheets.plain import SPELL_STATES, PlainSheet, PlainSpell
from rules.readers.sheets.reading import tidied
from rules.readers.sheets.scanning import scan
from rules.rule_set import RuleSystem

WIDTH = 60
LONGEST_BESIDE_A_NAME = 200  # a spell's longer text goes under its name
PROGRESS = ("level", "xp", "gold")


def write_sheet(plain: PlainSheet, system: RuleSystem) -> str:
    return write_versions([plain], system)[0]


def write_versions(versions: Iterable[PlainSheet], system: RuleSystem) -> list[str]:
    """Quicker than writing each, since a line that they share is tried on the reader only once."""
    writer = _Writer(system)
    return [_written(tidied(plain, system), writer) for plain in versions]


def _written(plain: PlainSheet, writer: "_Writer") -> str:
    system = writer.system
    blocks = [
        [*writer.texts(plain), *writer.numbers(plain)],
        _headed("Skills", [writer.skill(*skill) for skill in plain.sheet.skills.items()]),
        *(_headed(system.gear.zones[zone], writer.zone(plain, zone)) for zone in system.vocabulary.zones),
        [f"Words: {line}" for line in _wrapped(map(writer.word, plain.words), ", ")],
        _headed("Spells", [line for spell in plain.spells for line in writer.spell(spell)]),
        _headed("Wounds", [line for wound in plain.wounds for line in writer.wound(wound)]),
        _headed("Notes", _verbatim(plain.notes, "")),
        _headed(privacy.HEADING, _verbatim(plain.private_notes, "")),
    ]
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


class _Writer:
    def __init__(self, system: RuleSystem) -> None:
        self.system = system
        self._scan = cache(partial(scan, system=system))

    def texts(self, plain: PlainSheet) -> Iterator[str]:
        values = {"name": plain.name, "description": plain.description, **plain.sheet.traits}
        for key, trait in self.system.vocabulary.texts.items():
            if value := values.get(key):
                yield self._text(key, trait.label, value)

    def numbers(self, plain: PlainSheet) -> list[str]:
        sheet = plain.sheet
        values = {"level": plain.level, "xp": plain.xp, "gold": plain.gold, **sheet.stats}
        said = self._said(values | {"hp": sheet.hp, "max_hp": sheet.max_hp})
        progress = " | ".join(said.pop(key) for key in PROGRESS)
        return [progress, *_wrapped(said.values(), " | ")]

    def skill(self, name: str, sides: int) -> str:
        lines = [f"- {each} d{sides}" for each in (name, quoted(name))]
        return self._plainest("Skills\n", lines, lambda draft: draft.skills == {name: sides})

    def zone(self, plain: PlainSheet, zone: str) -> list[str]:
        gear, packs = plain.sheet.gear, self.system.vocabulary.packs
        carried = [item.id for item in gear if packs and item.zone == packs.zone]
        lines = []
        for item in gear:
            if item.zone == zone and item.inside in (None, *carried):
                # If no pack is carried, the reader would take this for the carried one unless it is quoted.
                stray = bool(packs and item.kind == packs.kind and not carried and zone != NOT_CARRIED)
                lines += self._item(plain, item, "", exact=stray)
                for inner in [] if item.id in carried else contents(gear, item):
                    lines += self._item(plain, inner, "  ")
        return lines

    def word(self, word: str) -> str:
        if word.isalpha() and list(self._scan(f"Words: {word}").words.values()) == [word]:
            return word
        return quoted(word)

    def spell(self, spell: PlainSpell) -> list[str]:
        state = f" ({SPELL_STATES[spell.state]})" if spell.state else ""
        heads = [f"- {name}{state}" for name in (spell.name, quoted(spell.name))]
        if 0 < len(spell.text) <= LONGEST_BESIDE_A_NAME and "\n" not in spell.text:
            line = f"{heads[0]}: {spell.text}"
            if self._scan(f"Spells\n{line}").spells == [Entry(spell.name, [spell.text], spell.state)]:
                return [line]
        head = self._plainest(
            "Spells\n", heads, lambda draft: draft.spells == [Entry(spell.name, [], spell.state)]
        )
        return [head, *_verbatim(spell.text, "  ")]

    def wound(self, wound: str) -> list[str]:
        first, *more = wound.split("\n")
        lines = [f"- {each}" for each in (first, quoted(first))]
        line = self._plainest("Wounds\n", lines, lambda draft: draft.wounds == [Entry("", [first])])
        return [line, *(f"  > {each}" for each in more)]

    def _text(self, key: str, label: str, value: str) -> str:
        lines = [f"{label}: {each}" for each in (value, quoted(value))]
        return self._plainest("", lines, lambda draft: draft.texts == {key: value})

    def _said(self, values: Mapping[str, int]) -> dict[str, str]:
        numbers = self.system.vocabulary.numbers
        maximums = {number.maximum for number in numbers.values()}
        said = {}
        for key, number in numbers.items():
            value, label = values[key], number.stat.label
            if key in maximums or not (number.expected or key in PROGRESS or value != number.default):
                continue
            if number.stat.states:
                said[key] = f"{label}: {number.stat.states[value]}"
            elif number.maximum:
                said[key] = f"{label} {value}/{values[number.maximum]}"
            else:
                said[key] = f"{label} {value:+}" if number.is_signed else f"{label} {value:,}"
        return said

    def _item(self, plain: PlainSheet, item: Gear, indent: str, *, exact: bool = False) -> list[str]:
        rules = self.system.gear
        loose = replace(item, zone=NOT_CARRIED, inside=None, id=None)
        lines = [f"- {said}" for said in spellings(item, rules.recognise, rules.kinds)]
        lines = [line for line in lines if line.startswith('- "') or not exact]
        line = self._plainest("Gear\n", lines, lambda draft: [each.gear for each in draft.items] == [loose])
        return [indent + line, *_verbatim(plain.item_notes.get(item.id or 0, ""), indent + "  ")]

    def _plainest(self, heading: str, lines: list[str], is_right: Callable[[Draft], bool]) -> str:
        for line in lines[:-1]:
            draft = self._scan(heading + line)
            if is_right(draft) and not (
                draft.notes or draft.private_notes or draft.numbers or draft.named_packs
            ):
                return line
        return lines[-1]


def _headed(heading: str, lines: list[str]) -> list[str]:
    return [heading, *lines] if lines else []


def _verbatim(text: str, indent: str) -> list[str]:
    return [f"{indent}> {line}" if line else f"{indent}>" for line in text.split("\n")] if text else []


def _wrapped(parts: Iterable[str], between: str) -> list[str]:
    lines: list[str] = []
    for part in parts:
        if lines and len(lines[-1] + between + part) <= WIDTH:
            lines[-1] += between + part
        else:
            lines.append(part)
    return lines
