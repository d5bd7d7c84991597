"""Dice in the middle of words: in a heading, or in a result."""

import re

from rules.dice import notation
from rules.refusal import Refusal

_POOL = r"[0-9]{0,3}d(?:[0-9]{1,4}|%|(?<=[0-9]d)f)(?:k[hl]?[0-9]{1,3}|k[hl]|d[hl][0-9]{0,3})?"
_AMOUNT = r"[0-9]{1,9}+(?:,[0-9]{3}){0,3}+(?![.,][0-9])"
# A spaced hyphen is punctuation, as in "2d6 - 3 of them asleep".
DICE = rf"(?>{_POOL}(?:(?: ?[+−x×*/÷] ?|[-–])(?:{_POOL}|{_AMOUNT})){{0,9}})"

_ROLL_LABEL = re.compile(
    rf"(?:(?:die|dice) )?(?:roll|die|dice|range|total)s?(?: \(?{DICE}\)?)?|{DICE}(?: roll)?", re.IGNORECASE
)


def is_roll_label(text: str) -> bool:
    """Whether this is what people write above a column of numbers."""
    return bool(_ROLL_LABEL.fullmatch(text.strip("*_: ")))


def expression(mention: str) -> notation.Expression:
    return notation.read(mention.replace(",", ""))


def rollable(mention: str) -> notation.Expression | None:
    try:
        return expression(mention)
    except Refusal:
        return None
