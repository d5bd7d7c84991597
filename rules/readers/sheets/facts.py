"""Labelled values, any number to a line: `HP 7/11 | Pluck +2`, `Class: Thief`, `Stealth d10`, `85 gp`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto

from rules.readers.item_line import QUOTED, unquoted
from rules.readers.sheet_vocabulary import Number, SheetVocabulary, Trait

GAP = r"\.?(?: ?[:=](?: ?\|)? ?| ?[|,;] ?| (?P<dash>[-–—]) | ?\.{2,} ?| ?)"
SMALL = r"(?:[-+−–]|(?<=: )[-+−–] |(?<= )\+ )?(?:\d{1,3}(?:,\d{3}){1,4}|\d{1,15})"
LARGE = rf"\d{{1,3}}(?:[ '’]\d{{3}}){{1,4}}|{SMALL}"
MAXIMUM = r"(?=[^()]{0,20}max)(?:max:? ?)?(?P<max>\d{1,15})(?: max)?"
OUT_OF = rf"(?:(?: ?/ ?| (?:out )?of |,? max:? )(?P<most>\d{{1,15}})| ?\({MAXIMUM}\))?"
BRACKETED = re.compile(r" ?\((\d{1,15})\)")
END = r"(?![\w/]|[.,]\d)"
DIE = r"[(\[]?1?d(?P<sides>\d{1,4})[)\]]?(?!\w| ?[-+−] ?\d)"
BREAK = re.compile(r"(?: ?(?:[,;|()\[\]·•]|[-–—/](?= )|\.(?!\S)))+ ?| ?$")
UP_TO_BREAK = re.compile(r"(?:[^,;|()\[\]·•]|,(?=\d))+")
OTHER_SKILL = re.compile(rf"(?P<name>[^\W\d]{{2,20}}(?: [^\W\d]{{2,20}})?):? {DIE}", re.I)
OTHER_NUMBER = re.compile(rf"[^\W\d]{{2,12}} ?[:=]? ?[-+−]?\d+(?:/\d+)?{END}|\d+ ?[sc]p\b", re.I)


class Kind(Enum):
    NUMBER = auto()
    TEXT = auto()
    SKILL = auto()
    COMPUTED = auto()
    OTHER_NUMBER = auto()  # one that these rules don't have
    UNKNOWN = auto()


@dataclass(frozen=True)
class Fact:
    kind: Kind
    said: str
    key: str = ""
    number: int = 0
    most: int | None = None
    text: str = ""
    dashed: bool = False  # "Pluck - 1", where the dash could be a minus

    @property
    def is_known(self) -> bool:
        return self.kind not in (Kind.OTHER_NUMBER, Kind.UNKNOWN)


def any_of(*patterns: str) -> str:
    return "(?:" + "|".join(filter(None, patterns)) + ")" if any(patterns) else "(?!)"


class Facts:
    def __init__(self, vocabulary: SheetVocabulary) -> None:
        numbers, self._texts = vocabulary.numbers, vocabulary.texts
        # Other spellings come first, or "gold pieces" would end at "gold".
        labels = {
            key: any_of(number.spelled, re.escape(number.stat.label)) for key, number in numbers.items()
        }
        for key, number in numbers.items():
            if number.maximum:
                labels[number.maximum] = rf"(?:max(?:imum|\.)? {labels[key]}|{labels[key]} \(?max\)?)"
                labels[key] = rf"(?:current )?{labels[key]}"
        texts = {key: any_of(re.escape(trait.label), trait.spelled) for key, trait in self._texts.items()}
        counted = any_of(*labels.values(), vocabulary.computed)
        self.label = any_of(counted, *texts.values(), *map(re.escape, vocabulary.skills))
        self._numbers = [
            (key, numbers[key], re.compile(pattern, re.I))
            for key, label in labels.items()
            for pattern in _number_patterns(label, numbers[key])
        ]
        self._text_labels = {
            key: re.compile(rf"{label}(?:(?P<gap> ?[:=](?: ?\|)?| ?[|,;]| [-–—](?= )) ?| )", re.I)
            for key, label in texts.items()
        }
        self._text_end = re.compile(
            rf" ?\||[,;.(]? \(?(?={self.label} ?[:=])|(?: ?[,;(]| [-–—]) ?(?={counted} ?[-+−]?\d)|[,;]?$"
            rf"| (?={counted} [-+]?\d+(?:/\d+)?(?:$|[,;]| \|| {self.label}))",
            re.I,
        )
        self._choices = {key: re.compile(_unlabelled(trait), re.I) for key, trait in self._texts.items()}
        self._skill = re.compile(rf"(?P<name>{_one_of(vocabulary.skills)}){GAP}{DIE}", re.I)
        self._own_label = re.compile(rf" ?{counted}(?:[,;)]|$)", re.I)
        self._garbled = re.compile(rf"{counted}{GAP}[-+−]?\d", re.I)
        self._computed = re.compile(rf"{any_of(vocabulary.computed)}{GAP}[-+]?\d+{END}", re.I)

    def is_garbled(self, text: str) -> bool:
        """For a line with no facts: whether it looks as if it was meant to give a number."""
        return bool(self._garbled.match(text))

    def read(self, text: str, *, marked: bool = False) -> list[Fact]:
        """Every part of a line that starts with a fact, or nothing for any other line."""
        if not text[:1].isalnum() and not text.startswith(("+", "-", "−", "–")):
            return []
        facts: list[Fact] = []
        at = start = 0
        joined = False  # whether only a space separates this from the fact before
        while at < len(text):
            fact = self._at(text, at, marked and not at)
            if not fact and facts and facts[-1].kind is Kind.SKILL and (more := OTHER_SKILL.match(text, at)):
                fact = Fact(Kind.SKILL, more[0], more["name"], int(more["sides"]))
            if not fact:
                if joined:
                    # "Gold 5 owed to Bram" doesn't say how much gold they have.
                    facts.pop()
                    at = start
                if not facts:
                    return []
                rest = UP_TO_BREAK.match(text, at)
                fact = Fact(Kind.UNKNOWN, rest[0].rstrip() if rest else text[at])
            start, at = at, at + len(fact.said)
            if not fact.is_known and facts and text[start - 1] == "(" and text[at : at + 1] == ")":
                about = facts[-1] if facts[-1].is_known else facts.pop()
                fact = replace(fact, said=f"{_without_aside(about.said)} ({fact.said})")
            facts.append(fact)
            gap = BREAK.match(text, at)
            joined = not gap and text[at - 1] != ")"
            at = gap.end() if gap else at + (text[at] == " ")
        return facts if any(fact.is_known for fact in facts) else []

    def _at(self, text: str, at: int, marked: bool) -> Fact | None:
        for key, number, pattern in self._numbers:
            if found := pattern.match(text, at):
                return _number(key, number, found)
        if found := self._skill.match(text, at):
            return Fact(Kind.SKILL, found[0], found["name"], int(found["sides"]))
        for key, trait in self._texts.items():
            if (label := self._text_labels[key].match(text, at)) and (label["gap"] or marked):
                if not label["gap"] and re.match("sheet|name", text[label.end() :], re.I):
                    continue
                exact = re.compile(rf"{QUOTED}(?= ?(?:\||$))").match(text, label.end())
                stop = self._text_end.search(text, label.end() - 1)
                end = exact.end() if exact else max(stop.start(), label.end()) if stop else len(text)
                return Fact(Kind.TEXT, text[at:end], key, text=_text(trait, text[label.end() : end].strip()))
            if found := self._choices[key].match(text, at):
                return Fact(Kind.TEXT, found[0], key, text=_text(trait, found[0]))
        if found := self._computed.match(text, at):
            return Fact(Kind.COMPUTED, found[0])
        found = OTHER_NUMBER.match(text, at)
        # In "Dob: 3 HP, 10 STR" the number belongs to what follows it.
        if not found or self._own_label.match(text, found.end()):
            return None
        return Fact(Kind.OTHER_NUMBER, found[0])


def _one_of(names: Iterable[str]) -> str:
    return any_of(*(re.escape(name).replace("’", "['’]") for name in sorted(names, key=len, reverse=True)))


def _unlabelled(trait: Trait) -> str:
    led_in = trait.lead_in and rf"{trait.lead_in}(?:\.\.\.|…| ) ?[^\W\d]+(?=\.?$| ?[,;|])"
    return rf"{any_of(_one_of(trait.choices), led_in)}(?![\w'’])"


def _number_patterns(label: str, number: Number) -> list[str]:
    if states := number.stat.states:
        return [rf"{label}{GAP}(?P<state>{_one_of(states)})\b", rf"(?P<state>{_one_of(states[1:])})\b"]
    value = rf"(?P<value>{LARGE if number.stat.highest > 99_999 else SMALL}){OUT_OF}"
    unit = rf"(?: ?{label}\b(?! ?[:=]? ?\d))?"
    return [rf"{label}{GAP}{value}{unit}{END}", rf"{value} ?{label}(?!\w| ?[:=])"]


def _number(key: str, number: Number, found: re.Match[str]) -> Fact:
    if number.stat.states:
        states = [re.fullmatch(re.escape(state), found["state"], re.I) for state in number.stat.states]
        return Fact(Kind.NUMBER, found[0], key, next(value for value, same in enumerate(states) if same))
    value = int(re.sub(r"\D", "", found["value"])) * (-1 if found["value"][0] in "-−–" else 1)
    said, most = found[0], found["most"] or found["max"]
    # "6 (9)" is 6 of 9. A smaller number in brackets may be a modifier.
    after = BRACKETED.match(found.string, found.end())
    if after and number.maximum and not most and int(after[1]) >= value:
        said, most = said + after[0], after[1]
    dashed = bool(number.is_signed and found.groupdict().get("dash") and found["value"][0].isdigit())
    return Fact(Kind.NUMBER, said, key, value, int(most) if most else None, dashed=dashed)


def _text(trait: Trait, said: str) -> str:
    if (exact := unquoted(said)) is not None:
        return " ".join(exact.split())
    if trait.lead_in:
        said = re.sub(rf"^{trait.lead_in}(?:\.\.\.|…| ) ?(?=\w)", "", said, flags=re.I)
    return next((choice for choice in trait.choices if choice.casefold() == said.casefold()), said)


def _without_aside(said: str) -> str:
    return said.partition(" (")[0]
