"""Count-up initiative: everyone's plan is a die on a track, and the GM counts along it."""

from collections.abc import Container
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from campaign.feed import chat, posting
from campaign.feed.kinds import Body
from campaign.feed.posting import OPENLY
from campaign.models import Campaign, Member
from campaign.web import sql
from characters.access import controls
from characters.models import Fighter
from play import access
from play.encounters.entries import PLAN
from play.models import Round
from rules.dice import Die, Roll, Roller
from rules.parts.initiative import CountUp, Plan
from rules.refusal import Refusal


@dataclass(frozen=True)
class Turn:
    fighter: Fighter
    number: int
    sides: int
    plan: str


@dataclass(frozen=True)
class Track:
    """The round as one member may see it."""

    stops: list[tuple[int, list[Turn]]]
    count: int
    own_turns: list[Turn]  # at the count
    undecided: list[Fighter]
    choices: list[tuple[Fighter, list[Plan]]]  # for those of the undecided whom the member controls

    @property
    def next_number(self) -> int | None:
        return next((number for number, _ in self.stops if number > self.count), None)

    @property
    def foes_undecided(self) -> bool:
        return any(fighter.is_foe for fighter in self.undecided)


def current_round(campaign: Campaign) -> Round | None:
    """A page takes no lock, so the encounter may have ended since the campaign was read."""
    rounds = sql.select(Round, campaign=campaign) if campaign.round else []
    return next(iter(rounds), None)


def track(member: Member, *, as_the_party: bool = False) -> Track | None:
    campaign = member.campaign
    if not (rules := campaign.system.count_up) or not (current := current_round(campaign)):
        return None
    present = _present(member, hidden_too=not as_the_party)
    turns = [
        Turn(present[t["uid"]], t["number"], t["sides"], t["plan"])
        for t in current.turns
        if t["uid"] in present
    ]
    turns.sort(key=lambda turn: turn.number)
    undecided = _undecided(current, present)
    count = _count(current, present)
    return Track(
        stops=[(number, list(together)) for number, together in groupby(turns, lambda turn: turn.number)],
        count=count,
        own_turns=[
            t for t in turns if t.number == count and t.fighter.player_id == member.pk and t.fighter.can_act
        ],
        undecided=undecided,
        choices=[(each, _plans(rules, each)) for each in undecided if controls(member, each)],
    )


def plan(member: Member, fighter: Fighter, label: str, advantage: int, roller: Roller) -> None:
    current, rules = _current(member)
    if not _undecided(current, {fighter.uid: fighter}):
        raise Refusal(f"{fighter} has no plan left to roll this round.")
    chosen = next((each for each in _plans(rules, fighter) if each.label == label), None)
    if not chosen:
        raise Refusal(f"That plan isn’t open to {fighter} now. Choose another.")
    _roll(member, current, rules, [(fighter, chosen)], advantage, roller)


def plan_for_the_foes(gm: Member, roller: Roller) -> None:
    """Each who is still undecided takes their likeliest plan."""
    current, rules = _current(gm)
    side = [each for each in _undecided(current, _present(gm, hidden_too=True)) if each.is_foe]
    for hidden in (False, True):
        if group := [(each, _plans(rules, each)[0]) for each in side if each.hidden == hidden]:
            _roll(gm, current, rules, group, 0, roller)


def count_to(gm: Member, number: int) -> None:
    current, _ = _current(gm)
    current.count = number
    current.save(update_fields=["count"])


def _roll(
    member: Member,
    current: Round,
    rules: CountUp,
    plans: list[tuple[Fighter, Plan]],
    advantage: int,
    roller: Roller,
) -> None:
    rolled = [
        (each, roll) for each, chosen in plans for roll in rules.roll(each.sheet, chosen, advantage, roller)
    ]
    count = _count(current, _foes_in_view(member))
    current.turns += [_turn(each, roll, count) for each, roll in rolled]
    current.save(update_fields=["turns"])
    rows = [{**each.row, "roll": roll} for each, roll in rolled]
    first = plans[0][0]
    secret = Body()
    if first.is_foe:
        # Players see each face, but not the die's size, which is also the foe's damage die.
        secret = Body(rows=rows)
        rows = [{"name": str(each), "roll": Roll((Die(0, roll.total),), roll.total)} for each, roll in rolled]
    privacy = chat.privacy_for(member, "gm") if first.hidden else OPENLY
    posting.post(member, PLAN(rows=rows), speaker=f"{current} ·", privacy=privacy, secret=secret)


def _turn(fighter: Fighter, roll: Roll, count: int) -> dict[str, Any]:
    """Someone who rolls after the count has passed their number acts at once."""
    return {
        "uid": fighter.uid,
        "hidden": fighter.hidden,
        "number": max(roll.total, count),
        "sides": next(part.sides for part in roll.working if isinstance(part, Die)),
        "plan": f"{roll.caption} (a late {roll.total})" if roll.total < count else roll.caption,
    }


def _count(current: Round, in_view: Container[str]) -> int:
    """The count that players see: the last number reached by a fighter in view, never a hidden foe's.

    A fighter who has been removed still counts, or an earlier turn would come round again.
    """
    seen = (turn["number"] for turn in current.turns if turn["uid"] in in_view or not turn["hidden"])
    return max((number for number in seen if number <= current.count), default=0)


def _foes_in_view(member: Member) -> set[str]:
    return {foe.uid for foe in access.foes(member, hidden_too=False)}


def _current(member: Member) -> tuple[Round, CountUp]:
    campaign = member.campaign
    if not campaign.round or not (rules := campaign.system.count_up):
        raise Refusal("No round is being counted.")
    return campaign.current_round, rules


def _present(member: Member, *, hidden_too: bool) -> dict[str, Fighter]:
    everyone = (*access.allies(member.campaign), *access.foes(member, hidden_too=hidden_too))
    return {fighter.uid: fighter for fighter in everyone}


def _undecided(current: Round, present: dict[str, Fighter]) -> list[Fighter]:
    planned = {turn["uid"] for turn in current.turns}
    return [fighter for uid, fighter in present.items() if uid not in planned and fighter.can_act]


def _plans(rules: CountUp, fighter: Fighter) -> list[Plan]:
    return list(rules.plans(fighter.sheet, getattr(fighter, "damage", "")))
