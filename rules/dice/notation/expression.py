"""The parts of a dice expression. Each one prints itself in the canonical spelling."""

import operator
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, TypeAlias

MAX_CHARACTERS = 200
MAX_DICE = 100
MAX_SIDES = 1000
MAX_DEPTH = 10
MAX_EXPLOSIONS = 100
MAX_TOTAL = 10**15

FUDGE = "F"
TENS_AND_UNITS = "66"


class Operator(StrEnum):
    PLUS = "+"
    MINUS = "−"
    TIMES = "×"
    DIVIDE = "÷"


# These operators work on totals, means and whole distributions.
ARITHMETIC: dict[Operator, Callable[[Any, Any], Any]] = {
    Operator.PLUS: operator.add,
    Operator.MINUS: operator.sub,
    Operator.TIMES: operator.mul,
    Operator.DIVIDE: operator.floordiv,
}


@dataclass(frozen=True)
class Keep:
    count: int
    highest: bool

    def choose(self, candidates: Sequence[int]) -> list[int]:
        """The positions of the candidates that are kept. The earlier one wins a tie."""
        return sorted(range(len(candidates)), key=candidates.__getitem__, reverse=self.highest)[: self.count]

    def __str__(self) -> str:
        return f"k{'h' if self.highest else 'l'}{self.count}"


@dataclass(frozen=True)
class Number:
    value: int

    def __str__(self) -> str:
        return str(self.value)


@dataclass(frozen=True)
class Pool:
    """Dice of one kind. Each is rerolled, then explodes; last of all, some are kept."""

    count: int
    kind: str  # what follows the d: a number of sides, FUDGE or TENS_AND_UNITS
    rerolls: range = range(0)
    rerolls_once: bool = False
    explodes: range = range(0)
    keep: Keep | None = None

    @property
    def faces(self) -> Sequence[int]:
        if self.kind == FUDGE:
            return (-1, 0, 1)
        if self.kind == TENS_AND_UNITS:
            return [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]
        return range(1, int(self.kind) + 1)

    @property
    def final_faces(self) -> Sequence[int]:
        """The faces that a die can still show once its rerolls are over, lowest first."""
        if self.rerolls and not self.rerolls_once:
            return [face for face in self.faces if face not in self.rerolls]
        return self.faces

    def __str__(self) -> str:
        text = f"{self.count if self.count > 1 else ''}d{self.kind}"
        if self.rerolls:
            text += ("ro" if self.rerolls_once else "rr") + _comparison(self.rerolls)
        if self.explodes:
            text += "!!" if self.keep else "!"
            if self.explodes != self.faces[-1:]:
                text += _comparison(self.explodes)
        return f"{text}{self.keep or ''}"


def _comparison(faces: range) -> str:
    """Never a bare < or >, which mean one thing in Roll20 and another everywhere else."""
    if len(faces) == 1:
        return str(faces[0])
    return f"<={faces[-1]}" if faces[0] == 1 else f">={faces[0]}"


@dataclass(frozen=True)
class Group:
    members: tuple["Term", ...]
    keep: Keep | None = None

    def __str__(self) -> str:
        return f"{{{', '.join(map(str, self.members))}}}{self.keep or ''}"


@dataclass(frozen=True)
class Bracketed:
    inner: "Term"

    def __str__(self) -> str:
        return f"({self.inner})"


@dataclass(frozen=True)
class Annotated:
    inner: "Term"
    note: str

    def __str__(self) -> str:
        return f"{self.inner}[{self.note}]"


@dataclass(frozen=True)
class Negative:
    inner: "Term"

    def __str__(self) -> str:
        return f"{Operator.MINUS}{self.inner}"


@dataclass(frozen=True)
class Operation:
    left: "Term"
    operator: Operator
    right: "Term"

    def __str__(self) -> str:
        return f"{self.left} {self.operator} {self.right}"


Term: TypeAlias = Number | Pool | Group | Bracketed | Annotated | Negative | Operation


def walk(term: Term) -> Iterator[Term]:
    """The term and everything inside it, innermost first."""
    match term:
        case Group(members):
            for member in members:
                yield from walk(member)
        case Bracketed(inner) | Annotated(inner) | Negative(inner):
            yield from walk(inner)
        case Operation(left, _, right):
            yield from walk(left)
            yield from walk(right)
    yield term


def pools(term: Term) -> list[Pool]:
    return [part for part in walk(term) if isinstance(part, Pool)]


_SPACE_OUTSIDE_NOTES = re.compile(r" (?![^\[]*\])")


@dataclass(frozen=True)
class Expression:
    term: Term
    label: str = ""

    def __str__(self) -> str:
        text = str(self.term)
        # A long roll loses its spaces, so that it still fits the limit when it is typed again.
        return text if len(text) <= MAX_CHARACTERS else _SPACE_OUTSIDE_NOTES.sub("", text)
