"""The night's least likely rolls, good and bad."""

from collections.abc import Iterator
from dataclasses import dataclass
from operator import attrgetter

from campaign.feed import reading, wording
from campaign.feed.entries import DICE
from campaign.feed.kinds import any_of
from campaign.feed.wording import Told
from characters.sheet.entries import CHECK
from characters.spells.entries import FIRST_CAST
from play.calls.entries import FLIGHT, TEST
from play.encounters.entries import ATTACK
from play.recaps.night import Event, Night
from rules.dice.chances import at_least, at_most

# Rolls that say something about luck, and in which high is good unless they show otherwise.
TRIED = (CHECK, DICE, ATTACK, FIRST_CAST, TEST, FLIGHT)
MOST_DICE = 8
MOST_FACES = 200  # on all the dice of a roll


@dataclass(frozen=True)
class Rating:
    as_good: float  # the chance of doing at least this well
    as_bad: float
    event: Event
    row: Told | None
    roll: Told


def lines(night: Night) -> Iterator[str]:
    ratings = list(_ratings(night))
    if len(ratings) < 2:
        return
    for title, chance in (("Luckiest", attrgetter("as_good")), ("Unluckiest", attrgetter("as_bad"))):
        rating = min(ratings, key=chance)
        # On a night of good rolls, the worst of them wasn't unlucky.
        if chance(rating) <= 1 / 2:
            roll = wording.roll_text(rating.roll)
            yield f"{title}: {_who(night, rating).rstrip('!')}. {roll} (1 in {round(1 / chance(rating)):,})"


def _who(night: Night, rating: Rating) -> str:
    event, row = rating.event, rating.row
    if row:
        return f"{night.names.get(row.get('uid', ''), row['name'])}, {wording.speaker(event.told)}"
    return f"{night.speaker(event)}, {event.told.get('text', 'dice')}"


def _ratings(night: Night) -> Iterator[Rating]:
    for event in night.read(
        night.entries().filter(reading.still_standing(night.campaign_id), any_of(*TRIED))
    ):
        for row, roll in wording.rolls_in(event.told):
            if roll not in event.told.get("defence_rolls", ()) and (chances := as_good_and_as_bad(roll)):
                yield Rating(*chances, event, row, roll)


def as_good_and_as_bad(roll: Told) -> tuple[float, float] | None:
    """Only for a plain sum: dice that are dropped, explode or are multiplied have other odds."""
    dice = [part for part in roll["working"] if not isinstance(part, str)]
    sizes = tuple(sorted(die["sides"] for die in dice))
    if not 0 < len(dice) <= MOST_DICE or sizes[0] < 4 or sum(sizes) > MOST_FACES:
        return None
    arithmetic = "".join(part for part in roll["working"] if isinstance(part, str))
    if not all(die["counts"] for die in dice) or "!" in roll["caption"] or set(arithmetic) & set("×÷{"):
        return None
    pips = _pips(roll["working"])
    high, low = float(at_least(pips, *sizes)), float(at_most(pips, *sizes))
    passed = roll["verdict"] and roll["verdict"]["tone"] != "bad"
    low_is_good = roll["target"] is not None and passed != (roll["total"] >= roll["target"])
    return (low, high) if low_is_good else (high, low)


def _pips(working: list[Told | str]) -> int:
    """The sum of the faces. A die that is taken away is read upside down: its 1 is its best."""
    pips = 0
    brackets = [False]  # whether each that is open is taken away
    is_taken_away = False
    for part in working:
        if not isinstance(part, str):
            pips += part["sides"] + 1 - part["face"] if is_taken_away else part["face"]
        elif part == "(":
            brackets.append(is_taken_away)
        elif part == ")":
            brackets.pop()
        is_taken_away = not is_taken_away if part == "−" else brackets[-1]
    return pips
