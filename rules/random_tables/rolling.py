"""Rolling on a table, and then the dice in the result."""

import re
from dataclasses import dataclass, replace

from rules.dice import Roll, Roller, notation, plus
from rules.random_tables.mentions import DICE, rollable
from rules.random_tables.table import Row, Table

MOST_INNER_ROLLS = 20

_MENTION = re.compile(rf"(?<![\w/])(?<![0-9][.,]){DICE}(?=(?:[cegps]p|hp|xp|ft|lbs?)\b|(?!\w|['’]s))", re.I)
_TOLD_TO_ROLL = re.compile(r"\b(?:re-?)?roll(?:s|ing)? $", re.I)
_NAMES_A_ROLL = re.compile(r" (?:die|dice|table)\b|(?: \w+)?(?: (?:per|each|every)\b|/[a-z])", re.I)
_ARTICLE = re.compile(r"\b(?:an?|the|your|their|its) $", re.I)
_COUNTS_SOMETHING = re.compile(r" ?[^\W\d_]")


@dataclass(frozen=True)
class Outcome:
    roll: Roll
    row: Row
    text: str
    inner: tuple[Roll, ...]


def roll_on(table: Table, modifier: int, roller: Roller) -> Outcome:
    """A modified roll past either end takes the end row. A d66 total such as 17 takes the next row."""
    thrown = notation.roll(notation.read(table.dice), roller)
    roll = replace(thrown, working=thrown.working + plus(modifier), total=thrown.total + modifier)
    row = next((row for row in table.rows if row.high is None or roll.total <= row.high), table.rows[-1])
    inner: list[Roll] = []

    def rolled(mention: re.Match[str]) -> str:
        if len(inner) < MOST_INNER_ROLLS and _is_an_amount(mention) and (dice := rollable(mention[0])):
            inner.append(notation.roll(dice, roller))
            return str(inner[-1].total)
        return mention[0]

    text = _MENTION.sub(rolled, row.text)
    return Outcome(roll, row, text, tuple(inner))


def _is_an_amount(mention: re.Match[str]) -> bool:
    """As in "2d6 bandits". "Sword (d8)", "a d6" and "1d4 per round" name dice to roll later."""
    before, after = mention.string[: mention.start()][-20:], mention.string[mention.end() :]
    if _TOLD_TO_ROLL.search(before) or _NAMES_A_ROLL.match(after):
        return False
    if mention[0][0].isdigit():
        return True
    return not _ARTICLE.search(before) and bool(_COUNTS_SOMETHING.match(after))
