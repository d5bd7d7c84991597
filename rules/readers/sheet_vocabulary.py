"""The words that a system's sheets use. Each `spelled` is a pattern, matched in any case."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from rules.parts.gear import NOT_CARRIED
from rules.sheet import Stat
from rules.sheet_limits import (
    HIGHEST_LEVEL,
    LONGEST_DESCRIPTION,
    LONGEST_NAME,
    LONGEST_TRAIT,
    MOST_COUNTED,
    MOST_HP,
)


@dataclass(frozen=True)
class Number:
    stat: Stat
    default: int
    spelled: str = ""  # besides its label
    maximum: str = ""  # the key of the number after the stroke in 8/11
    expected: bool = True  # always written, and pointed out if it is missing

    @property
    def is_signed(self) -> bool:
        return self.stat.lowest < 0


@dataclass(frozen=True)
class Trait:
    label: str
    spelled: str = ""  # besides its label
    choices: Sequence[str] = ()  # understood even without the label
    lead_in: str = ""  # a word that the sheet itself puts before it
    longest: int = LONGEST_TRAIT
    stored_blank: bool = True


@dataclass(frozen=True)
class Place:
    spelled: str = ""  # besides the zone's name
    kind: str = ""  # what an unfamiliar thing must be, if it is listed here


@dataclass(frozen=True)
class Packs:
    """Gear of this kind is carried in one zone, and what it holds is in another."""

    kind: str
    zone: str
    holds: str


@dataclass(frozen=True)
class SheetVocabulary:
    usual_hp: int
    stats: Mapping[str, Number]
    places: Mapping[str, Place]  # by zone, in the order in which they are written
    traits: Mapping[str, Trait] = field(default_factory=dict)
    skills: Sequence[str] = ()  # understood even without a heading
    computed: str = ""  # labels of numbers that the sheet works out for itself
    packs: Packs | None = None

    @property
    def numbers(self) -> dict[str, Number]:
        """Those of every sheet, and then the system's."""
        return {
            "level": Number(Stat("Level", 0, HIGHEST_LEVEL), 1, "lvl|lv", expected=False),
            "xp": Number(Stat("XP", 0, MOST_COUNTED), 0, "exp|experience(?: points)?", expected=False),
            "gold": Number(
                Stat("Gold", 0, MOST_COUNTED), 0, r"gp|(?<=\d)g|gold (?:pieces|coins)|coins?|money|wealth"
            ),
            "hp": Number(
                Stat("HP", 0, MOST_HP), self.usual_hp, "hit ?points?|hit protection|health", "max_hp"
            ),
            "max_hp": Number(Stat("Maximum HP", 1, MOST_HP), self.usual_hp),
            **self.stats,
        }

    @property
    def texts(self) -> dict[str, Trait]:
        return {
            "name": Trait("Name", "(?:character|char|pc)(?:['’]s)?(?: name)?", longest=LONGEST_NAME),
            "description": Trait("Description", "desc|concept|appearance", longest=LONGEST_DESCRIPTION),
            **self.traits,
        }

    @property
    def zones(self) -> dict[str, Place]:
        return {**self.places, NOT_CARRIED: Place("dropped|left behind|stash(?:ed)?|at home|at camp")}
