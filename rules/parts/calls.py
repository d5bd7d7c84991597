"""A roll that the GM asks several of the party to make."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Protocol

from rules.dice import Roll, Roller, Verdict
from rules.parts.creation import Answers, Question
from rules.sheet import Edge, Option, Sheet


@dataclass(frozen=True)
class Offer:
    """What one character may roll. With no options they fail without a roll."""

    options: tuple[Option, ...]
    reason: str = ""
    fallback: str = ""  # the option to roll for someone who is away, if not their best

    @property
    def best(self) -> Option | None:
        return max(
            self.options, key=lambda option: (option.key == self.fallback, option.any_success), default=None
        )


class Call(Protocol):
    @property
    def title(self) -> str: ...

    def brief(self, called: int) -> str:
        """What the party as a whole needs, if anything."""

    def offer(self, sheet: Sheet) -> Offer: ...

    def roll(self, sheet: Sheet, option: str, roller: Roller) -> Roll: ...

    def chance(self, offers: Sequence[Offer]) -> Fraction | None:
        """The party's chance if each takes their best option, or None if there is no shared result."""

    def verdict(self, results: Sequence[tuple[str, bool | None]]) -> Verdict | None:
        """The party's result. Each name comes with whether they succeeded, or None if they had no roll."""


class SeparateRolls:
    """For a call in which each character has their own result, and the party has none."""

    def brief(self, called: int) -> str:
        return ""

    def chance(self, offers: Sequence[Offer]) -> None:
        return None

    def verdict(self, results: Sequence[tuple[str, bool | None]]) -> None:
        return None


@dataclass(frozen=True)
class CallKind:
    label: str
    questions: tuple[Question, ...]
    make: Callable[[Answers, Edge], Call]
    edges: tuple[str, ...] = ()  # the parts of an edge that the GM may set
    may_be_blind: bool = True


CallKinds = Mapping[str, CallKind]
