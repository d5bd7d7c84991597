"""Gold as a GM writes it in a list of loot: `1,200 gp`, `gold 50`, `3d6 x 10 gp`."""

import re

from rules.dice import notation
from rules.dice.notation import Expression
from rules.refusal import Refusal
from rules.sheet_limits import MOST_COUNTED

LONGEST_LINE = 200

UNIT = r"(?:gps?|g|gold(?: pieces?| coins?)?)\.?"
AMOUNT = r"(?P<amount>[-+−]?d?\d[-+−–\dd.,'’ x×*/k]*?)"
AMOUNT_FIRST = re.compile(rf"{AMOUNT} ?(?:in )?{UNIT}", re.I)
UNIT_FIRST = re.compile(rf"{UNIT}(?: ?[:=] ?| ?[x×] ?| - | ){AMOUNT}(?: ?{UNIT})?", re.I)
THOUSANDS = re.compile(r"(?<=\d)[, '’](?=\d{3}\b)")


def amount_in(line: str) -> str | None:
    """The amount as it was written, if the line holds nothing but gold."""
    line = " ".join(line.split())
    if len(line) > LONGEST_LINE:
        return None
    found = AMOUNT_FIRST.fullmatch(line) or UNIT_FIRST.fullmatch(line)
    return found["amount"] if found else None


def read_gold(amount: str) -> int | Expression:
    """A number, or the dice to roll for one."""
    if len(amount) <= LONGEST_LINE:
        text = THOUSANDS.sub("", amount.strip()).removeprefix("+")
        if notation.is_roll(text):
            return notation.read(text)
        if text.isdecimal() and int(text) <= MOST_COUNTED:
            return int(text)
    raise Refusal(
        f"“{amount[:20]}” isn’t a clear amount of gold. Write a whole number from 0 to {MOST_COUNTED:,}, "
        "such as 1,000, or dice, such as 3d6 x 10."
    )
