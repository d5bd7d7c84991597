"""A line from the chat box: whether it is a roll, and which."""

import re

from rules.dice.notation.expression import MAX_CHARACTERS, Expression, Group, Pool, walk
from rules.dice.notation.label import read_label
from rules.dice.notation.limits import check_limits
from rules.dice.notation.parser import parse
from rules.dice.notation.tokens import DIE, LETTER, Scanner, plain
from rules.refusal import Refusal

_COMMAND = re.compile(rf"[/!]r(?:oll)?(?:(?!{LETTER}|/)|(?={DIE}))")

# The possessive quantifiers (*+, ++) never backtrack, which keeps this linear on any line.
_ROLL = re.compile(
    rf"""
    {_COMMAND.pattern}
    | \[\[
    | [0-9]++d\s*+\+                                    # 2d+1, with the sides left out
    | (?:[-+({{0-9] (?:[-+*/x(){{}},0-9\s] | \.(?=[0-9]) | \[[^\[\]]*+\])*+)?  # arithmetic before the dice
      (?>{DIE})
      (?!'?s\b | \?)                                    # talk about dice: "d20s are cursed", "d20?"
    """,
    re.VERBOSE,
)


def is_roll(line: str) -> bool:
    """Whether the line is meant as a roll. A mistyped one counts, so that `read` can say what's wrong."""
    return bool(_ROLL.match(plain(line).lstrip()))


def read(line: str) -> Expression:
    """The roll that the line asks for, or a Refusal. Never a guess."""
    line = line.strip()
    _check_length(line)
    scanner = Scanner(line)
    scanner.take(_COMMAND)
    inline = scanner.take("[[")
    term = parse(scanner)
    if inline and not scanner.take("]]"):
        raise Refusal(f"A bracket is still open after “{scanner.done}”. Close it with ]].")
    keeps = any(isinstance(part, Pool | Group) and part.keep for part in walk(term))
    expression = Expression(term, read_label(scanner.rest, keeps=keeps))
    check_limits(term)
    _check_length(str(expression))
    return expression


def _check_length(text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise Refusal(f"A roll is at most {MAX_CHARACTERS} characters, written out in full. Shorten it.")
