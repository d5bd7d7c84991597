"""A rest or a night, for one of the party or all of it."""

from collections.abc import Sequence
from itertools import takewhile

from campaign.feed import posting
from campaign.feed.kinds import any_of
from campaign.models import Member
from characters.gear import carrying
from characters.health import hit_points
from characters.health.entries import DAMAGE
from characters.models import Character, Fighter
from characters.spells.entries import CAST, FIRST_CAST
from play import access
from play.encounters.entries import ATTACK, ENCOUNTER_END, FOES, INITIATIVE, PLAN
from play.exploration import clock
from play.exploration.entries import REST, WANDERING
from rules.dice import Roller
from rules.refusal import Refusal

# After any of these, a rest is a new one, though the clock hasn't moved.
EXERTIONS = (FOES, INITIATIVE, PLAN, ATTACK, DAMAGE, ENCOUNTER_END, CAST, FIRST_CAST)


def rest(member: Member, resters: Sequence[Fighter], roller: Roller, *, night: bool, drink: bool) -> None:
    campaign = member.campaign
    if not (rules := campaign.system.resting):
        raise Refusal("These rules have no rests. Heal by hand.")
    if not resters:
        raise Refusal("Choose who rests.")
    joining = _just_taken_without(member, resters, night=night)
    minutes = 0 if joining else rules.minutes(night=night)
    if not member.is_gm:
        _check_there_is_time(member, minutes)
    rows = []
    for rester in resters:
        rested = hit_points.apply(rester, rules.rest(rester.sheet, night=night))
        rows.append({**rester.row, "account": rested.account})
    clock.pass_time(member, minutes)
    what = "a night’s rest" if night else "a rest"
    news = f"{'joins' if joining else 'calls'} {what}, until {campaign.game_time}"
    posting.post(member, REST(news, rows=rows, rest=(night, campaign.clock)))
    for rester in resters:
        if drink and isinstance(rester, Character) and (water := rules.drink(rester.sheet)):
            carrying.use(member, rester.items.get(pk=water.id or 0), roller)
    if not night and not joining and (check := rules.wandering_check(roller)):
        posting.post(member, WANDERING(), speaker="Wandering check", rolls=[check], privacy=posting.GM_ONLY)


def _check_there_is_time(player: Member, minutes: int) -> None:
    """A rest moves everyone's clock."""
    if player.campaign.round:
        raise Refusal("There is no resting in an encounter, unless the GM calls it.")
    for ally, peril in clock.perils(access.allies(player.campaign)):
        if 0 < peril.minutes_left <= minutes:
            raise Refusal(
                f"{ally} {peril.text}, and wouldn’t last that long. Tend them first, or ask the GM."
            )


def _just_taken_without(member: Member, resters: Sequence[Fighter], *, night: bool) -> bool:
    """Those who rest one after another are resting together, so the clock moves once."""
    campaign = member.campaign
    lately = campaign.entries.filter(any_of(REST, *EXERTIONS), sequence__gt=campaign.sequence - 200)
    since = takewhile(lambda entry: entry.kind == REST.key, lately.order_by("-sequence"))
    same = [entry.data for entry in since if entry.data["rest"] == [night, campaign.clock]]
    rested = {row["uid"] for data in same for row in data["rows"]}
    return bool(same) and not any(rester.uid in rested for rester in resters)
