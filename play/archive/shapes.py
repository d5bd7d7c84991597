"""The JSON that rows hold, as far as the pages that show it rely on its shape."""

from typing import Annotated, Any, Required, TypedDict

from msgspec import Meta

from campaign.models.history import Values
from characters.roster.creation import MOST_CHARACTERS
from play.encounters.creatures import MOST_CREATURES
from rules.dice import Tone
from rules.parts.gear import Gear
from rules.random_tables.table import MOST_ROWS
from rules.sheet import Edge
from rules.sheet_limits import LONGEST_DESCRIPTION, MOST_SKILLS, MOST_WORDS

Uid = Annotated[str, Meta(pattern=r"\A[0-9A-Za-z]{1,16}\Z")]
Count = Annotated[int, Meta(ge=0)]
# The reader, the roller if it was a player, a die's sides and its face. See campaign/feed/luck.py.
TalliedFace = Annotated[str, Meta(pattern=r"\A\w+ \w* [0-9]{1,2} [0-9]{1,2}\Z")]


class Verdict(TypedDict):
    text: str
    tone: Tone


class Die(TypedDict):
    sides: Count
    face: int
    counts: bool


class Roll(TypedDict):
    working: list[Die | str]
    total: int
    caption: str
    target: int | None
    verdict: Verdict | None


class Row(TypedDict, total=False):
    """One fighter's line, in an entry or a call that gathers several."""

    name: Required[str]
    uid: Uid
    player: Uid
    roll: Roll
    account: str
    note: str


Rows = Annotated[list[Row], Meta(max_length=MOST_CHARACTERS + 2 * MOST_CREATURES)]  # foes may act twice


class Summary(TypedDict):
    damage: int | None
    verdict: Verdict | None


class Card(TypedDict, total=False):
    name: Required[str]
    text: Required[str]
    page: Uid
    gm_side: bool


class Picture(TypedDict):
    uid: Uid
    width: Count
    height: Count


class Blow(TypedDict, total=False):
    damage: Required[int]
    target: Required[str]
    defences: dict[str, str]


class Told(TypedDict, total=False):
    """What a feed entry says."""

    speaker: str
    text: str
    by: str
    privacy: str
    rolls: list[Roll]
    defence_rolls: list[Roll]
    rows: Rows
    waiting: list[str]
    summary: Summary
    verdict: Verdict
    card: Card
    picture: Picture
    blow: Blow
    result: str
    landed: str
    account: str
    aside: str
    rolled_at: str
    spell: str
    foes: str
    creatures: dict[Uid, str]
    down: bool
    rounds: Count
    fallen: str
    fallen_uid: Uid
    fate: str
    haul: str
    each: Count
    undone: str
    redone: str


class Turn(TypedDict):
    uid: Uid
    hidden: bool
    number: int
    sides: Count
    plan: str


class Step(TypedDict):
    model: str
    uid: Uid
    before: Values | None
    after: Values | None


Line = Annotated[str, Meta(max_length=LONGEST_DESCRIPTION)]
# House rules that add skills can carry a sheet far past the form's limit.
Skills = Annotated[dict[Line, int], Meta(max_length=10 * MOST_SKILLS)]
FIGHTER = {"stats": dict[str, int], "skills": Skills, "traits": dict[str, Line]}
TableRows = Annotated[list[tuple[int | None, int | None, str]], Meta(min_length=1, max_length=MOST_ROWS)]

# The shape of every JSON column, by model and name.
COLUMNS: dict[str, dict[str, Any]] = {
    "Campaign": {"house_rules": dict[str, str]},
    "RandomTable": {"rows": TableRows},
    "Tally": {"counts": dict[TalliedFace, Count]},
    "Character": FIGHTER | {"words": Annotated[list[Line], Meta(max_length=MOST_WORDS)]},
    "Draft": {"rolls": dict[str, Roll]},
    "Spell": {"paid_materials": list[Gear]},
    "Creature": FIGHTER,
    "Round": {"verdict": dict[str, str], "turns": list[Turn]},
    "OpenCall": {"answers": dict[str, str], "edge": Edge, "rows": Rows},
    "Page": {"players_links": list[str]},
    "Change": {"steps": list[Step]},
    "Entry": {"data": Told, "gm_data": Told},
}
