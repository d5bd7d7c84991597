"""Game time, and what it does to those who are down."""

from collections.abc import Sequence

from campaign.feed import posting
from campaign.models import Member
from characters.health import hit_points
from characters.health.entries import CONDITION
from characters.models import Fighter
from play import access
from play.exploration.entries import CLOCK
from rules.parts.recovery import Peril
from rules.refusal import Refusal
from rules.sheet import Harm


def advance(gm: Member, minutes: int) -> None:
    """Negative minutes take back a slip."""
    pass_time(gm, minutes)
    posting.post(gm, CLOCK(gm.campaign.game_time))


def pass_time(member: Member, minutes: int) -> None:
    campaign = member.campaign
    if campaign.clock + minutes < 0:
        raise Refusal("The clock starts on day 1.")
    campaign.clock += minutes
    campaign.save(update_fields=["clock"])
    if rules := campaign.system.dying:
        for fighter in (*access.allies(campaign), *campaign.creatures.filter(is_hireling=False)):
            if (later := rules.pass_time(fighter.sheet, minutes)) != fighter.sheet:
                hit_points.apply(fighter, Harm(later, ""))


def perils(party: Sequence[Fighter]) -> list[tuple[Fighter, Peril]]:
    return [
        (ally, peril) for ally in party if (rules := ally.system.dying) and (peril := rules.peril(ally.sheet))
    ]


def minutes_to_spare(party: Sequence[Fighter]) -> int | None:
    """Until the next of the party runs out of time."""
    return min((peril.minutes_left for _, peril in perils(party) if peril.minutes_left), default=None)


def tend(member: Member, patient: Fighter) -> None:
    """It takes an ally who can act. After the last minute, only the GM can say that it came in time."""
    rules = patient.system.dying
    peril = rules.peril(patient.sheet) if rules else None
    if not rules or not peril or not peril.can_be_tended or (patient.is_foe and not member.is_gm):
        raise Refusal(f"{patient} isn’t waiting to be tended.")
    allies = [ally for ally in access.allies(member.campaign) if ally.player_id == member.pk and ally.can_act]
    if not member.is_gm and not allies:
        raise Refusal("Tending takes an ally who is on their feet.")
    if not member.is_gm and not peril.minutes_left:
        raise Refusal(f"{patient}’s time has run out. It is for the GM to say whether help came too late.")
    hit_points.apply(patient, Harm(rules.tend(patient.sheet), ""))
    if not patient.hidden:
        posting.post(member, CONDITION(f"tends {patient}"), character=allies[0] if allies else None)
