"""An expression's lowest and highest totals, and the limits that depend on them."""

from typing import NamedTuple

from rules.dice.notation.expression import (
    ARITHMETIC,
    MAX_CHARACTERS,
    MAX_EXPLOSIONS,
    MAX_TOTAL,
    Annotated,
    Bracketed,
    Group,
    Keep,
    Negative,
    Number,
    Operation,
    Operator,
    Pool,
    Term,
    pools,
    walk,
)
from rules.refusal import Refusal

# Stands for unlimited explosions: even divided by the largest number that can be typed, it is over MAX_TOTAL.
ENDLESS: int = 10 ** (2 * MAX_CHARACTERS)


class Reach(NamedTuple):
    lowest: int
    highest: int


def reach(term: Term, explosions: int = MAX_EXPLOSIONS) -> Reach:
    """The lowest and highest totals, if each pool may explode that many times."""
    match term:
        case Number(value):
            return Reach(value, value)
        case Pool(count=count, keep=keep, explodes=explodes, final_faces=faces):
            kept = keep.count if keep else count
            extra = explosions * max((face for face in faces if face in explodes), default=0)
            return Reach(kept * faces[0], kept * faces[-1] + extra)
        case Group(members, keep):
            lows, highs = zip(*(reach(member, explosions) for member in members), strict=True)
            return Reach(_kept_total(lows, keep), _kept_total(highs, keep))
        case Bracketed(inner) | Annotated(inner):
            return reach(inner, explosions)
        case Negative(inner):
            lowest, highest = reach(inner, explosions)
            return Reach(-highest, -lowest)
        case Operation(left, operator, right):
            lefts, rights = reach(left, explosions), reach(right, explosions)
            corners = [ARITHMETIC[operator](a, b) for a in lefts for b in rights]
            return Reach(min(corners), max(corners))


def _kept_total(totals: tuple[int, ...], keep: Keep | None) -> int:
    return sum(totals[place] for place in keep.choose(totals)) if keep else sum(totals)


def check_limits(term: Term) -> None:
    """Refuses an expression unless every way that it can land gives a total."""
    if not pools(term):
        raise Refusal("A roll needs at least one die, as in d6+1.")
    # Innermost first, so that the reach of a part is asked only once everything inside it is sound.
    for part in walk(term):
        if isinstance(part, Pool):
            _check_pool(part)
        elif isinstance(part, Operation) and part.operator is Operator.DIVIDE:
            _check_divisor(part.right)
        if max(map(abs, reach(part))) > MAX_TOTAL:
            raise Refusal(f"This could pass {MAX_TOTAL:,}, the largest total. Use smaller numbers.")


def _check_pool(pool: Pool) -> None:
    faces = pool.final_faces
    if not faces:
        raise Refusal(f"{pool} rerolls every face, so it would never stop. Reroll fewer faces.")
    if all(face in pool.explodes for face in faces):
        raise Refusal(f"{pool} explodes on every face, so it would never stop. Explode on fewer faces.")
    if faces[0] in pool.explodes:
        raise Refusal(f"{pool} explodes on its lowest face. Dice explode on higher ones, as in d6!>=5.")


def _check_divisor(divisor: Term) -> None:
    # With no end to the explosions, so that the answer holds for the odds as well as for a roll.
    lowest, highest = reach(divisor, ENDLESS)
    if lowest <= 0 <= highest:
        raise Refusal(f"You can't divide by {divisor}: a divisor must stay above 0, or stay below it.")
