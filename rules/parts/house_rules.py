"""What a GM may change for a campaign. A system lists these as the fields of its options.

A campaign stores each change as the text that the GM would type.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, Protocol, TypeVar

from rules.refusal import Refusal

T = TypeVar("T")
V = TypeVar("V")


class Kind(Protocol[V]):
    @property
    def widget(self) -> str:
        """How it is edited: "number", "line", "block" or "choice"."""

    def read(self, text: str) -> V: ...

    def show(self, value: V) -> str: ...


@dataclass(frozen=True)
class Number:
    lowest: int
    highest: int
    widget = "number"

    def read(self, text: str) -> int:
        digits = text.replace(",", "").strip()
        if not digits.isdecimal() or len(digits) > 9 or not self.lowest <= int(digits) <= self.highest:
            raise Refusal(f"Enter a whole number from {self.lowest:,} to {self.highest:,}, with no sign.")
        return int(digits)

    def show(self, value: int) -> str:
        return str(value)


@dataclass(frozen=True)
class Names:
    most: int = 30
    longest: int = 30
    widget = "line"

    def read(self, text: str) -> tuple[str, ...]:
        names = [" ".join(name.split()) for name in text.replace(";", ",").split(",")]
        unique = tuple({name.casefold(): name for name in names if name}.values())
        if len(unique) > self.most or any(len(name) > self.longest for name in unique):
            raise Refusal(
                f"List up to {self.most}, each of at most {self.longest} letters, with commas between."
            )
        return unique

    def show(self, value: tuple[str, ...]) -> str:
        return ", ".join(value)


@dataclass(frozen=True)
class Either:
    """A switch, named for what each side does."""

    off: str = "No"
    on: str = "Yes"
    widget = "choice"

    @property
    def choices(self) -> tuple[str, str]:
        return self.off, self.on

    def read(self, text: str) -> bool:
        if text not in self.choices:
            raise Refusal(f"Choose “{self.off}” or “{self.on}”.")
        return text == self.on

    def show(self, value: bool) -> str:
        return self.on if value else self.off


@dataclass(frozen=True)
class DieSize:
    sizes: tuple[int, ...]
    widget = "choice"

    @property
    def choices(self) -> list[str]:
        return [self.show(sides) for sides in self.sizes]

    def read(self, text: str) -> int:
        if text not in self.choices:
            raise Refusal(f"Choose one of {', '.join(self.choices)}.")
        return int(text.removeprefix("d"))

    def show(self, value: int) -> str:
        return f"d{value}"


@dataclass(frozen=True)
class HouseRule:
    key: str
    group: str
    label: str
    kind: Kind[Any]
    ours: bool  # the default is not the author's
    default: str
    current: str

    @property
    def is_changed(self) -> bool:
        return self.current != self.default


def house_rule(default: V, group: str, label: str, kind: Kind[V], *, ours: bool = True) -> V:
    return field(default=default, metadata={"group": group, "label": label, "kind": kind, "ours": ours})


def listed(options: Any) -> dict[str, HouseRule]:
    return {
        rule.name: HouseRule(
            key=rule.name,
            default=rule.metadata["kind"].show(rule.default),
            current=rule.metadata["kind"].show(getattr(options, rule.name)),
            **rule.metadata,
        )
        for rule in fields(options)
    }


def amended(options: T, changes: Mapping[str, str]) -> T:
    rules = listed(options)
    values = {key: rules[key].kind.read(text) for key, text in changes.items()}
    return replace(options, **values)  # type: ignore[type-var]
