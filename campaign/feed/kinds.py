"""The kinds of feed entry. Each feature declares its own, in its `entries.py`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, Generic, ParamSpec, Required, TypedDict, cast

from django.apps import apps
from django.db.models import Q

from rules.dice import Verdict

Details = ParamSpec("Details")
Rows = Sequence[Mapping[str, object]]  # each is a `Fighter.row`, with a roll, an account or a note


class Category(StrEnum):
    """What the log can be filtered by, and Discord can mirror."""

    ROLLS = "Rolls"
    CHAT = "Chat"
    FIGHTS = "Fights"
    SPELLS = "Spells"
    GEAR = "Gear and loot"
    HANDOUTS = "Handouts"
    NEWS = "Table news"


class Card(TypedDict, total=False):
    name: Required[str]
    text: Required[str]
    page: str
    gm_side: bool


class Body(TypedDict, total=False):
    """What the feed shows under the sentence, whatever the entry's kind."""

    account: str
    result: str
    aside: str
    rows: Rows
    verdict: Verdict | None
    card: Card
    picture: Mapping[str, str | int] | None


@dataclass(frozen=True)
class News:
    """What an entry will say."""

    key: str
    text: str
    details: dict[str, Any]


@dataclass(frozen=True, eq=False)
class Kind(Generic[Details]):
    """Call it to make news: `USE("Torch")`, or `LOOT(haul="30 gp")`.

    `details` is a TypedDict, which mypy checks the keywords against. They are stored under their names,
    and an imported entry must have the required ones. In `text`, `{}` is the first argument and `{haul}`
    is a detail. A kind that has many sentences leaves `text` out, and is given the whole sentence.
    """

    key: str  # stored, so it never changes
    category: Category
    details: Callable[Details, Mapping[str, Any]]
    text: str = "{}"
    is_side_effect: bool = False  # such as a fetch that now has room, so an undo isn't named after it

    def __call__(self, words: object = "", /, *args: Details.args, **details: Details.kwargs) -> News:
        return News(self.key, self.text.format(words, **details), details)

    @property
    def required(self) -> frozenset[str]:
        return frozenset(cast(Any, self.details).__required_keys__)


class NoDetails(TypedDict):
    pass


def sentence(key: str, category: Category, text: str = "{}") -> Kind[[]]:
    return Kind(key, category, NoDetails, text)


@cache
def declared() -> dict[str, Kind[...]]:
    modules = [
        import_module(f"{app.name}.{path.parent.name}.entries")
        for app in apps.get_app_configs()
        for path in Path(app.path).glob("*/entries.py")
    ]
    return {kind.key: kind for module in modules for kind in vars(module).values() if isinstance(kind, Kind)}


def find(key: str) -> Kind[...]:
    """A stored kind that no feature declares is table news."""
    return declared().get(key) or sentence(key, Category.NEWS)


def any_of(*kinds: Kind[...]) -> Q:
    return Q(kind__in=[kind.key for kind in kinds])


def in_category(category: Category) -> Q:
    if category == Category.NEWS:
        return ~any_of(*(kind for kind in declared().values() if kind.category != category))
    return any_of(*(kind for kind in declared().values() if kind.category == category))
