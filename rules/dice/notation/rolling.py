"""Rolling an expression, and showing the working."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from rules.dice import Die, Roll, Roller, pick
from rules.dice.notation.expression import (
    ARITHMETIC,
    FUDGE,
    MAX_EXPLOSIONS,
    TENS_AND_UNITS,
    Annotated,
    Bracketed,
    Expression,
    Group,
    Keep,
    Negative,
    Number,
    Operation,
    Operator,
    Pool,
    Term,
)

# After this many misses, a die is drawn straight from the faces that would end its rerolls. The odds
# are the same, and d1000rr<1000 doesn't bury the feed.
MAX_MISSES = 3

Working = tuple[Die | str, ...]


def roll(expression: Expression, roller: Roller) -> Roll:
    result = _Throw(roller).term(expression.term)
    return Roll(result.working, result.total, caption=str(expression))


@dataclass(frozen=True)
class _Result:
    total: int
    working: Working
    is_sum: bool = False  # of dice side by side, which need brackets before they are multiplied or negated

    def enclosed(self) -> Working:
        return ("(", *self.working, ")") if self.is_sum else self.working

    def dropped(self) -> "_Result":
        working = (replace(part, counts=False) if isinstance(part, Die) else part for part in self.working)
        return _Result(0, tuple(working))


class _Throw:
    """One roll of an expression. All of its dice draw on the same allowance of explosions."""

    def __init__(self, roller: Roller) -> None:
        self.roller = roller
        self.explosions_left = MAX_EXPLOSIONS

    def term(self, term: Term) -> _Result:
        match term:
            case Number(value):
                return _Result(value, (str(value),))
            case Pool():
                return self.pool(term)
            case Group(members, keep):
                results = _keep([self.term(member) for member in members], keep)
                return _Result(_total(results), ("{", *_join(results, ","), f"}}{keep or ''}"))
            case Bracketed(inner):
                result = self.term(inner)
                return _Result(result.total, ("(", *result.working, ")"))
            case Annotated(inner):
                return self.term(inner)
            case Negative(inner):
                result = self.term(inner)
                return _Result(-result.total, (Operator.MINUS.value, *result.enclosed()))
            case Operation():
                return self.operation(term)

    def operation(self, operation: Operation) -> _Result:
        left, operator, right = self.term(operation.left), operation.operator, self.term(operation.right)
        before = left.enclosed() if operator in (Operator.TIMES, Operator.DIVIDE) else left.working
        match right.working if operator is Operator.PLUS else right.enclosed():
            case (str(number),):
                after: Working = (f"{operator} {number}",)
            case parts:
                after = (operator.value, *parts)
        return _Result(ARITHMETIC[operator](left.total, right.total), before + after)

    def pool(self, pool: Pool) -> _Result:
        dice = _keep([self.die(pool) for _ in range(pool.count)], pool.keep)
        working = _join(dice, "+") if pool.kind == TENS_AND_UNITS else _join(dice)
        return _Result(_total(dice), working, is_sum=len(working) > 1)

    def die(self, pool: Pool) -> _Result:
        """One die of a pool, with all that its rerolls and explosions add."""
        if pool.kind == FUDGE:
            face = pick(pool.faces, self.roller)
            return _Result(face, (Die(len(pool.faces), face),))
        if pool.kind == TENS_AND_UNITS:
            tens, units = self.roller(6), self.roller(6)
            return _Result(10 * tens + units, (Die(6, tens), "× 10 +", Die(6, units)))
        chain = [self.settle(pool)]
        while chain[-1].total in pool.explodes and self.explosions_left:
            self.explosions_left -= 1
            chain.append(self.settle(pool))
        return _Result(_total(chain), _join(chain))

    def settle(self, pool: Pool) -> _Result:
        """Rolls one die until its rerolls are over."""
        sides = len(pool.faces)
        misses: list[Die] = []
        face = self.roller(sides)
        while face in pool.rerolls and not (pool.rerolls_once and misses):
            misses.append(Die(sides, face, counts=False))
            face = pick(pool.faces if len(misses) < MAX_MISSES else pool.final_faces, self.roller)
        return _Result(face, (*misses, Die(sides, face)))


def _keep(results: list[_Result], keep: Keep | None) -> list[_Result]:
    if not keep:
        return results
    kept = keep.choose([result.total for result in results])
    return [result if place in kept else result.dropped() for place, result in enumerate(results)]


def _total(results: Iterable[_Result]) -> int:
    return sum(result.total for result in results)


def _join(results: Sequence[_Result], *between: str) -> Working:
    first, *others = results
    return (*first.working, *(part for result in others for part in (*between, *result.working)))
