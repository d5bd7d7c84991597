"""What waits for the viewer, shown above every page of a campaign."""

from dataclasses import dataclass
from typing import Any

from django.db.models import prefetch_related_objects

from campaign.access import Viewer
from campaign.live import presence
from campaign.models import SeatClaim
from campaign.web import sql
from characters.access import controls, names
from characters.models import Fighter, Wound
from play import access
from play.calls.open_calls import is_waiting, rules_of
from play.encounters import turns
from play.exploration import clock
from play.models import Conversation, OpenCall
from rules.parts.calls import Offer

MOST_AT_A_TIME = 25  # fighters shown in a call's prompt. The rest appear as these roll.


@dataclass(frozen=True)
class CallPrompt:
    call: OpenCall
    title: str
    brief: str
    offers: list[tuple[Fighter, Offer]]  # for those who are still to roll, and whom the viewer may roll for
    more: int


@dataclass(frozen=True)
class ClaimPrompt:
    claim: SeatClaim
    # Signs that the seat's player can still sign in, so the claim may be false.
    is_online: bool
    has_password: bool


def gather(viewer: Viewer) -> dict[str, Any]:
    campaign = viewer.campaign
    open_calls = sql.select(OpenCall, campaign=campaign)
    party = access.allies(campaign) if open_calls or campaign.system.dying else []
    track = turns.track(viewer.member)
    return {
        "viewer": viewer,
        "claims": _claim_prompts(viewer) if viewer.is_gm else (),
        "calls": _calls(viewer, open_calls, party),
        "perils": clock.perils(party),
        "track": track,
        "choices": track.choices[:MOST_AT_A_TIME] if track else [],
        "wounds": _owed_wounds(viewer),
        "conversation": _conversation(viewer),
    }


def _claim_prompts(viewer: Viewer) -> list[ClaimPrompt]:
    claims = SeatClaim.objects.filter(seat__campaign=viewer.campaign).select_related("seat").order_by("pk")
    if not claims:
        return []
    online = {present["id"] for present in presence.check_in(viewer.member)}
    with_password = set(
        viewer.campaign.members.filter(user__username__isnull=False).values_list("pk", flat=True)
    )
    return [ClaimPrompt(claim, claim.seat_id in online, claim.seat_id in with_password) for claim in claims]


def _owed_wounds(viewer: Viewer) -> list[Wound]:
    own = [each.pk for each in names(viewer) if viewer.is_gm or each.player_id == viewer.member.pk]
    wounds = sql.select(Wound, character=own, kept=False)
    prefetch_related_objects(wounds, "character")
    return wounds


def _conversation(viewer: Viewer) -> Conversation | None:
    going_on = sql.select(Conversation, campaign=viewer.campaign)
    return next((each for each in going_on if each.privacy.audience.includes(viewer.member)), None)


def _calls(viewer: Viewer, open_calls: list[OpenCall], party: list[Fighter]) -> list[CallPrompt]:
    own = [fighter for fighter in party if controls(viewer.member, fighter)]
    prompts = []
    for call in open_calls:
        rules = rules_of(call)
        waiting = {row["uid"] for row in call.rows if is_waiting(row)}
        to_roll = [fighter for fighter in own if fighter.uid in waiting]
        offers = [(fighter, rules.offer(fighter.sheet)) for fighter in to_roll[:MOST_AT_A_TIME]]
        if offers or viewer.is_gm:
            more = len(to_roll) - len(offers)
            prompts.append(CallPrompt(call, rules.title, rules.brief(len(call.rows)), offers, more))
    return prompts
