"""Making a character: the questions that a system asks, and what it makes of the answers."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rules.dice import Roll, Roller, notation
from rules.parts.gear import Gear
from rules.refusal import Refusal
from rules.sheet import Sheet

# By question key. Whatever is left blank is rolled, so no answers at all is the one-click character.
Answers = Mapping[str, str]


@dataclass(frozen=True)
class Question:
    key: str
    label: str
    choices: tuple[str, ...] = ()
    longest: int = 60
    dice: str = ""  # if the answer is a number that these roll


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
    rolls: tuple[Roll, ...]
    words: tuple[str, ...] = ()
    spells: tuple[str, ...] = ()


def roll_answer(question: Question, roller: Roller) -> Roll:
    return replace(notation.roll(notation.read(question.dice), roller), caption=question.label)


def number_answer(question: Question, answers: Answers, roller: Roller) -> tuple[int, Roll | None]:
    """The number that was typed or, if none was, a rolled one together with its roll."""
    if not (typed := answers.get(question.key)):
        roll = roll_answer(question, roller)
        return roll.total, roll
    if not typed.isdecimal() or not 1 <= int(typed) <= 99:
        raise Refusal(f"{question.label} is a number from 1 to 99. Leave it blank to roll {question.dice}.")
    return int(typed), None
