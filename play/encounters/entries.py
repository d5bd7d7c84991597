from collections.abc import Mapping, Sequence
from typing import NotRequired, TypedDict

from campaign.feed.kinds import Body, Category, Kind, sentence
from rules.dice import Roll


class Entrance(TypedDict):
    foes: str
    creatures: NotRequired[dict[str, str]]  # names by uid, so that a recap can follow each


class Exit(TypedDict):
    creatures: dict[str, str]
    down: bool


class Ending(TypedDict):
    rounds: int
    creatures: NotRequired[dict[str, str]]


class Attack(Body, total=False):
    speaker: str
    rolls: Sequence[Roll]
    summary: Mapping[str, object]  # in place of a foe's rolls
    blow: Mapping[str, object] | None  # damage that the GM has yet to apply


HIRELING = sentence("hireling", Category.FIGHTS)
FOES = Kind("foes", Category.FIGHTS, Entrance, "{foes}")
FOE_EXIT = Kind("foe-exit", Category.FIGHTS, Exit)
INITIATIVE = Kind("initiative", Category.FIGHTS, Body)
PLAN = Kind("plan", Category.FIGHTS, Body, "Plans")
ATTACK = Kind("attack", Category.FIGHTS, Attack)
ENCOUNTER_END = Kind("encounter-end", Category.FIGHTS, Ending)
