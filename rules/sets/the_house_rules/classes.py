"""Classes, and the few lines of text in which a GM edits them."""

import re
from dataclasses import dataclass

from rules.parts.gear import LONGEST_NAME
from rules.readers.item_line import read_item
from rules.refusal import Refusal
from rules.sets.the_house_rules import catalogue

SECOND_ACTION, PARRY, KNACK, BACKSTAB = "Second action", "Parry", "Thief’s chance", "Backstab"
ATTUNEMENT, BLOOD_MAGIC, EMPOWER = "Attunement", "Blood magic", "Empower"

# The abilities that Frankensheet applies by itself. Any other is shown on the sheet as the GM wrote it.
ABILITIES = {
    SECOND_ACTION: "Roll a d8 with your plan, and act again on that number.",
    PARRY: "As your reaction, take d6 off a hit.",
    KNACK: "Besides the test, 3 in 6 at climbing, traps, listening, hiding, sneaking, pockets and locks.",
    BACKSTAB: "Your damage is d12 against the distracted or unaware.",
    ATTUNEMENT: "Minor effects of the spell that you are attuned to are free.",
    BLOOD_MAGIC: "You may pay for a spell with 1 STR.",
    EMPOWER: "1 more STR doubles a spell’s duration, maximises its damage or ignores resistance.",
}
MOST_CLASSES = 30
MOST_IN_A_LIST = 20
LISTS = {"gear": "gear", "skill": "skills", "abilit": "abilities", "spell": "spells"}
HEADING = re.compile(r"(gear|skill|abilit|spell)\w*\s*:(.*)", re.I)
ENTRY = re.compile(r"(?:\([^()]*\)|[^;,])+")  # a comma inside brackets doesn't end an entry


@dataclass(frozen=True)
class CharacterClass:
    name: str
    gear: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    abilities: tuple[str, ...] = ()
    spells: tuple[str, ...] = ()  # one of these, to start with

    @property
    def explained(self) -> list[tuple[str, str]]:
        return [(name, ABILITIES.get(name, "")) for name in self.abilities]


CLASSES = (
    CharacterClass(
        "Fighter",
        ("Mail (armour 2, bulky)", "Sword (d8)", "Whetstone"),
        ("Farmer", "Soldier", "Sailor", "Gladiator"),
        (SECOND_ACTION, PARRY),
    ),
    CharacterClass(
        "Thief",
        ("Thieves’ tools", "Dark clothes", "Lantern", "Oil (resource d6)"),
        ("Burglar", "Thieves’ Guild", "Spy", "Investigator"),
        (KNACK, BACKSTAB),
    ),
    CharacterClass(
        "Wizard",
        ("Pointy hat", "Staff (d6)"),
        ("Scholar", "Apothecary", "Pointy-Hat Trick", "Priest"),
        (ATTUNEMENT, BLOOD_MAGIC, EMPOWER),
        ("Light", "Burning Hands", "Sleep"),
    ),
)


class ClassList:
    widget = "block"
    help = (
        "Each class is its name, and then lines for Gear, Skills, Abilities and Spells, with semicolons "
        f"between the entries. These abilities work by themselves: {', '.join(ABILITIES)}. "
        "Any other is shown as written."
    )

    def read(self, text: str) -> tuple[CharacterClass, ...]:
        drafts: dict[str, dict[str, tuple[str, ...]]] = {}
        name = ""
        for line in filter(None, (" ".join(line.split()) for line in text.splitlines())):
            if heading := HEADING.fullmatch(line):
                if not name:
                    raise Refusal(f"Put a class’s name on the line above “{line}”.")
                key = LISTS[heading[1].casefold()]
                drafts[name][key] = drafts[name].get(key, ()) + _entries(key, heading[2])
            elif ":" in line or len(line) > 30 or line.casefold() in map(str.casefold, drafts):
                raise Refusal(
                    f"“{line}” should be a new class’s name, or start with Gear, Skills, Abilities or Spells."
                )
            else:
                drafts[name := line] = {}
            if len(drafts) > MOST_CLASSES:
                break
        if not 1 <= len(drafts) <= MOST_CLASSES:
            raise Refusal(f"There must be from 1 to {MOST_CLASSES} classes.")
        return tuple(_checked(CharacterClass(name, **lists)) for name, lists in drafts.items())

    def show(self, value: tuple[CharacterClass, ...]) -> str:
        return "\n\n".join(
            "\n".join(
                [
                    each.name,
                    *(f"{k.title()}: {'; '.join(v)}" for k in LISTS.values() if (v := getattr(each, k))),
                ]
            )
            for each in value
        )


def _entries(key: str, text: str) -> tuple[str, ...]:
    """Commas also separate entries, except among abilities, which may be sentences."""
    parts = text.split(";") if key == "abilities" else ENTRY.findall(text)
    entries = [part.strip() for part in parts if part.strip()]
    return tuple(name for entry in entries for name in (_abilities(entry) if key == "abilities" else [entry]))


def _abilities(entry: str) -> list[str]:
    known = {name.casefold(): name for name in ABILITIES}
    names = [known.get(part.strip().casefold().replace("'", "’"), "") for part in entry.split(",")]
    return names if all(names) else [entry]


def _checked(each: CharacterClass) -> CharacterClass:
    if not each.skills:
        raise Refusal(f"{each.name} needs a line such as “Skills: Farmer; Soldier”.")
    if any(len(getattr(each, key)) > MOST_IN_A_LIST for key in LISTS.values()):
        raise Refusal(f"Each of {each.name}’s lists holds at most {MOST_IN_A_LIST}.")
    if any(len(skill) > 30 for skill in each.skills) or any(
        len(spell) > LONGEST_NAME for spell in each.spells
    ):
        raise Refusal(f"{each.name}: a skill’s name is at most 30 characters, and a spell’s {LONGEST_NAME}.")
    for line in each.gear:
        read_item(line, catalogue.recognise)
    return each
