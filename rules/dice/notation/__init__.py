"""Dice as people type them: `2d6+1 damage`.

`rules.dice.notation.odds` is left out on purpose, so that the web server never loads icepool.
"""

from rules.dice.notation.expression import Expression
from rules.dice.notation.line import is_roll, read
from rules.dice.notation.rolling import roll

__all__ = ["Expression", "is_roll", "read", "roll"]
