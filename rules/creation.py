"""Making a character: the questions that a system asks, and what it makes of the answers."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.dice import Roll
from rules.gear import Gear
from rules.sheet import Sheet

# By question key. Whatever is left blank is rolled, so no answers at all is the one-click character.
Answers = Mapping[str, str]


@dataclass(frozen=True)
class Question:
    key: str
    label: str
    choices: tuple[str, ...] = ()
    longest: int = 60


@dataclass(frozen=True)
class Step:
    title: str
    advice: str
    questions: tuple[Question, ...] = ()


@dataclass(frozen=True)
class NewCharacter:
    name: str
    description: str
    sheet: Sheet
    gold: int
    kit: tuple[Gear, ...]  # to be stowed in this order
    words: tuple[str, ...]
    rolls: tuple[Roll, ...]
