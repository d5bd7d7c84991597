"""From pasted text to a whole sheet, or to a refusal that says what to change."""

from dataclasses import replace

from rules.dice import signed
from rules.readers.sheets.draft import Draft, too_many_notes
from rules.readers.sheets.packing import in_order, packed
from rules.readers.sheets.plain import PlainSheet, PlainSpell
from rules.readers.sheets.scanning import scan
from rules.refusal import Refusal
from rules.rule_set import RuleSystem
from rules.sheet import Sheet
from rules.sheet_limits import LONGEST_NOTES

NAMELESS = "Nameless"


def read_sheet(text: str, system: RuleSystem) -> PlainSheet:
    draft = scan(text, system)
    if not (draft.numbers or draft.skills or draft.items or draft.words or draft.spells):
        raise Refusal(
            f"Nothing here reads as a sheet for {system.name}. "
            "Start with lines such as “Name: Odile” and “HP: 7/11”."
        )
    if "name" not in draft.texts:
        draft.assumed.append(f"No name is given, so it is {NAMELESS}.")
    numbers = _numbers(draft)
    if missing := [skill for skill in system.common_skills if skill not in draft.skills]:
        draft.assumed.append(f"Skills that aren’t given are d{system.skill_dice[0]}: {', '.join(missing)}.")
    gear, item_notes = packed(draft)
    spells = [PlainSpell(each.name, draft.prose(each.name, each.more), each.state) for each in draft.spells]
    wounds = [draft.prose("Wound", each.more) for each in draft.wounds]
    notes, private_notes = "\n".join(draft.notes), "\n".join(draft.private_notes)
    if len(notes) + len(private_notes) > LONGEST_NOTES:
        raise too_many_notes()
    stats = {key: numbers[key] for key in system.vocabulary.stats}
    plain = PlainSheet(
        name=draft.texts.get("name", NAMELESS),
        description=draft.texts.get("description", ""),
        level=numbers["level"],
        xp=numbers["xp"],
        gold=numbers["gold"],
        sheet=Sheet(numbers["hp"], numbers["max_hp"], stats, draft.skills, tuple(gear), draft.texts),
        item_notes=item_notes,
        words=tuple(draft.words.values()),
        spells=tuple(spells),
        wounds=tuple(wounds),
        notes=notes,
        private_notes=private_notes,
        assumed=tuple(draft.assumed),
    )
    return tidied(plain, system)


def tidied(plain: PlainSheet, system: RuleSystem) -> PlainSheet:
    """The character as it would be read back: complete, with gear in written order and numbered from 1."""
    sheet, vocabulary = plain.sheet, system.vocabulary
    gear = in_order(sheet.gear, system)
    ids = {item.id: number for number, item in enumerate(gear, 1) if item.id is not None}
    sheet = replace(
        sheet,
        stats={key: sheet.stats.get(key, number.default) for key, number in vocabulary.stats.items()},
        skills={**dict.fromkeys(system.common_skills, system.skill_dice[0]), **sheet.skills},
        traits={
            key: sheet.traits.get(key, "")
            for key, trait in vocabulary.traits.items()
            if trait.stored_blank or sheet.traits.get(key)
        },
        gear=tuple(
            replace(item, id=number, inside=ids.get(item.inside or 0), rounds_to_fetch=None)
            for number, item in enumerate(gear, 1)
        ),
    )
    item_notes = {ids[old]: note for old, note in plain.item_notes.items() if note and old in ids}
    return replace(plain, sheet=sheet, item_notes=item_notes, wounds=tuple(filter(None, plain.wounds)))


def _numbers(draft: Draft) -> dict[str, int]:
    """A missing score is copied from its maximum, and the other way round. Others take their defaults."""
    numbers, values = draft.system.vocabulary.numbers, dict(draft.numbers)
    for key, number in numbers.items():
        if key not in values and number.maximum in values:
            values[key] = values[number.maximum]
        elif key not in values:
            values[key] = number.default
            if number.expected:
                shown = signed(number.default) if number.is_signed else number.default
                draft.assumed.append(f"{number.stat.label} isn’t given, so it is {shown}.")
        if number.maximum and number.maximum not in values:
            most = numbers[number.maximum]
            values[number.maximum] = values[key] or most.default
            if not values[key]:
                draft.assumed.append(f"{most.stat.label} isn’t given, so it is {most.default}.")
    return values
