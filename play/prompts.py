"""What waits for the viewer, shown above every page of a campaign."""

from dataclasses import dataclass
from typing import Any

from campaign.access import Viewer
from campaign.models import SeatClaim
from characters.models import Fighter, Wound
from play import calls, clock, fighters, turns
from play.models import Conversation, OpenCall
from rules.calls import Offer


@dataclass(frozen=True)
class CallPrompt:
    call: OpenCall
    title: str
    brief: str
    offers: list[tuple[Fighter, Offer]]  # for those who are still to roll, and whom the viewer may roll for


def gather(viewer: Viewer) -> dict[str, Any]:
    campaign = viewer.campaign
    wounds = Wound.objects.filter(character__campaign=campaign, character__fate="", kept=False)
    claims = SeatClaim.objects.filter(seat__campaign=campaign).select_related("seat").order_by("pk")
    return {
        "viewer": viewer,
        "claims": claims if viewer.is_gm else (),
        "calls": _calls(viewer),
        "perils": clock.perils(campaign),
        "track": turns.track(viewer.member),
        "wounds": (wounds if viewer.is_gm else wounds.filter(character__player=viewer.member)).select_related(
            "character"
        ),
        "conversation": Conversation.objects.filter(campaign=campaign).first(),
    }


def _calls(viewer: Viewer) -> list[CallPrompt]:
    open_calls = list(viewer.campaign.calls.all())
    party = fighters.party(viewer.campaign) if open_calls else []
    own = [fighter for fighter in party if fighters.controls(viewer.member, fighter)]
    prompts = []
    for call in open_calls:
        rules = calls.rules_of(call)
        waiting = {row["uid"] for row in call.rows if calls.is_waiting(row)}
        offers = [(fighter, rules.offer(fighter.sheet)) for fighter in own if fighter.uid in waiting]
        if offers or viewer.is_gm:
            prompts.append(CallPrompt(call, rules.title, rules.brief(len(call.rows)), offers))
    return prompts
