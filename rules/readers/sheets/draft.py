"""What has been understood so far. Whatever a sheet couldn't store goes into the notes, with the reason."""

import re
from dataclasses import dataclass, field

from rules.parts.gear import Gear
from rules.parts.spell_cards import LONGEST_WORD, split_words
from rules.readers.item_line import read_item, unquoted
from rules.readers.sheets import plain
from rules.readers.sheets.facts import DIE, Fact, Kind
from rules.refusal import Refusal
from rules.rule_set import RuleSystem
from rules.sheet_limits import (
    LONGEST_ENTRY,
    LONGEST_NAME,
    LONGEST_NOTES,
    LONGEST_SKILL,
    LONGEST_SPELL,
    MOST_ITEMS,
    MOST_SKILLS,
    MOST_SPELLS,
    MOST_WORDS,
    MOST_WOUNDS,
)

SKILL = re.compile(rf"(?P<name>.+?)(?: ?[:=]| [-–—]| ?\.{{2,}})? ?(?<![^\W\d]){DIE}", re.I)
DIE_FIRST = re.compile(rf"{DIE}:? (?P<name>.+)", re.I)
SKILL_NAME = re.compile(r"[^\W\d][^\s\d:(]*(?: [^\s\d:(]+){0,3}")
SPELL = re.compile(
    r'(?P<head>(?:"(?:[^"]|"")*+")?(?>\([^()]{0,200}\)|.)*?)(?:(?::| [-–—]| \|)(?: |$)(?P<text>.*))?'
)
STATE = re.compile(r" ?[(\[]([^()\[\]]+)[)\]]$")
STATES = {said.casefold(): state for state, label in plain.SPELL_STATES.items() for said in (state, label)}
STATES |= dict.fromkeys(("uncast", "not cast", "not cast yet", "not yet cast", "never cast"), "sealed")
THE_REST = re.compile(r"(?:(?:all|the) )?(?:others?|rest|else)(?: skills)?|everything else|all", re.I)
SHOWN = 60


@dataclass
class Entry:
    """A spell, a wound or an item, with the lines that are written under it."""

    name: str
    more: list[str] = field(default_factory=list)
    state: str = ""


@dataclass
class Listed:
    gear: Gear
    zone: str  # blank if the text doesn't say
    exact: bool = False
    under: "Listed | None" = None
    more: list[str] = field(default_factory=list)


class Draft:
    def __init__(self, system: RuleSystem) -> None:
        self.system = system
        self.numbers: dict[str, int] = {}
        self.texts: dict[str, str] = {}
        self.skills: dict[str, int] = {}
        self.items: list[Listed] = []
        self.named_packs: list[str] = []  # packs that a heading names
        self.words: dict[str, str] = {}
        self.spells: list[Entry] = []
        self.wounds: list[Entry] = []
        self.notes: list[str] = []
        self.private_notes: list[str] = []
        self.assumed: list[str] = []
        self._noting = self.notes
        self._noted = -1
        self._numbers = system.vocabulary.numbers

    def note(self, line: str) -> None:
        self._noting.append(line)
        self._noted += len(line) + 1
        # The margin allows for one of these lines turning out to be the name.
        if self._noted > LONGEST_NOTES + 2 * LONGEST_NAME:
            raise too_many_notes()

    def turn_private(self) -> None:
        """Every note from here on is private, wherever it stands."""
        self._noting = self.private_notes

    def keep(self, said: str, why: str) -> None:
        self.note(said)
        shown = said if len(said) <= SHOWN else said[:SHOWN] + "…"
        self.assumed.append(f"“{shown}” is kept in the notes. {why}")

    def fact(self, fact: Fact) -> None:
        if fact.kind is Kind.NUMBER:
            self._number(fact)
        elif fact.kind is Kind.TEXT:
            self._text(fact)
        elif fact.kind is Kind.SKILL:
            self._skill(fact.said, fact.key, fact.number)
        elif fact.kind is Kind.COMPUTED:
            self.keep(fact.said, "The sheet works that out from the gear.")
        else:
            self.note(fact.said)

    def skill(self, said: str) -> None:
        is_short = len(said) < 3 * LONGEST_SKILL
        if is_short and (found := SKILL.fullmatch(said) or DIE_FIRST.fullmatch(said)):
            self._skill(said, found["name"], int(found["sides"]))
        else:
            self._skill(said, said, None)

    def item(self, said: str, zone: str, under: Listed | None = None) -> Listed | None:
        rules = self.system.gear
        try:
            if len(self.items) + len(self.named_packs) >= MOST_ITEMS:
                raise Refusal(f"A sheet holds at most {MOST_ITEMS} items.")
            gear = read_item(said, rules.recognise, rules.kinds)
        except Refusal as refusal:
            self.keep(said, str(refusal))
            return None
        self.items.append(Listed(gear, zone, said.startswith('"'), under))
        return self.items[-1]

    def word(self, said: str) -> None:
        exact = unquoted(said)
        if max(map(len, (exact or said).split()), default=0) > LONGEST_WORD:
            return self.keep(said, f"A magic word is at most {LONGEST_WORD} letters long.")
        words = exact.split() if exact else split_words(said)
        if not words or (not exact and re.search(r"[:(]", said)):
            return self.note(said)
        new = {word.casefold(): word for word in words if word.casefold() not in self.words}
        if len(self.words) + len(new) > MOST_WORDS:
            return self.keep(said, f"A character knows at most {MOST_WORDS} magic words.")
        return self.words.update(new)

    def spell(self, said: str) -> Entry | None:
        found = SPELL.fullmatch(said)
        name, text, state = (found["head"], found["text"] or "", "") if found else (said, "", "")
        if (claim := STATE.search(name)) and claim[1].casefold() in STATES:
            name, state = name[: claim.start()], STATES[claim[1].casefold()]
        name = " ".join((unquoted(name) or name).split())
        if not 0 < len(name) <= LONGEST_SPELL:
            self.keep(said, f"A spell starts with a name of at most {LONGEST_SPELL} characters.")
        elif len(self.spells) >= MOST_SPELLS:
            self.keep(said, f"A sheet holds at most {MOST_SPELLS} spells.")
        else:
            self.spells.append(Entry(name, [text] if text else [], state))
            return self.spells[-1]
        return None

    def wound(self, said: str) -> Entry | None:
        if len(self.wounds) >= MOST_WOUNDS:
            self.keep(said, f"At most {MOST_WOUNDS} wounds are read.")
            return None
        exact = unquoted(said)
        self.wounds.append(Entry("", [said if exact is None else exact]))
        return self.wounds[-1]

    def prose(self, name: str, lines: list[str]) -> str:
        text = "\n".join(lines)
        if len(text) <= LONGEST_ENTRY:
            return text
        self.keep(f"{name}: {text}", f"It is longer than {LONGEST_ENTRY:,} characters.")
        return ""

    def _number(self, fact: Fact) -> None:
        number = self._numbers[fact.key]
        values = {fact.key: fact.number}
        if number.maximum and fact.most is not None:
            values[number.maximum] = fact.most
        for key, value in values.items():
            stat = self._numbers[key].stat
            if not stat.lowest <= value <= stat.highest:
                return self.keep(fact.said, f"{stat.label} goes from {stat.lowest} to {stat.highest:,}.")
            if key in self.numbers:
                return self.keep(fact.said, f"{stat.label} was already given, as {self.numbers[key]:,}.")
        if fact.most is not None and not number.maximum:
            self.keep(fact.said, f"{number.stat.label} has no maximum, so only {fact.number:,} is used.")
        if fact.dashed:
            self.assumed.append(f"“{fact.said}” is read as +{fact.number}. A minus touches its number.")
        return self.numbers.update(values)

    def _text(self, fact: Fact) -> None:
        trait = self.system.vocabulary.texts[fact.key]
        if len(fact.text) > trait.longest:
            self.keep(fact.said, f"{trait.label} is at most {trait.longest} characters.")
        elif fact.text and fact.key in self.texts:
            self.keep(fact.said, f"{trait.label} was already given.")
        elif fact.text:
            self.texts[fact.key] = fact.text

    def _skill(self, said: str, name: str, sides: int | None) -> None:
        dice = self.system.skill_dice
        if exact := " ".join((unquoted(name) or "").split()):
            name = exact
        elif THE_REST.fullmatch(name):
            return self.note(said)
        elif SKILL_NAME.fullmatch(name) and (sides or not name.endswith((".", "!", "?"))):
            known = {_folded(skill): skill for skill in (*self.skills, *self.system.vocabulary.skills)}
            name = known.get(_folded(name), name)
        else:
            return self.keep(said, f"A skill is a name and a die, as in “Climbing d{dice[0]}”.")
        if sides is not None and sides not in dice:
            self.keep(said, f"A skill’s die is one of {', '.join(f'd{each}' for each in dice)}.")
        elif name in self.skills:
            self.keep(said, f"{name} was already given.")
        elif len(name) > LONGEST_SKILL:
            self.keep(said, f"A skill’s name is at most {LONGEST_SKILL} characters.")
        elif len({name, *self.skills, *self.system.common_skills}) > MOST_SKILLS:
            self.keep(said, f"A sheet holds at most {MOST_SKILLS} skills.")
        else:
            self.skills[name] = sides or dice[0]
            if not sides:
                self.assumed.append(f"{name} has no die, so it is d{dice[0]}.")
        return None


def too_many_notes() -> Refusal:
    return Refusal(
        f"More than {LONGEST_NOTES:,} characters of this would be kept as notes, "
        "which is all that a sheet holds. Take some out."
    )


def _folded(name: str) -> str:
    return name.casefold().replace("’", "'").replace("-", " ")
