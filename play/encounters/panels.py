"""What the two panels of an encounter show: the party's and the GM's."""

from typing import Any

from campaign.access import Viewer
from play import access
from play.encounters import turns
from rules.sheet import Edge


def fight(viewer: Viewer) -> dict[str, Any]:
    """The encounter as the party sees it, beside a sheet."""
    campaign = viewer.campaign
    return {
        "viewer": viewer,
        "foes": access.foes(viewer.member, hidden_too=False),
        "round": turns.current_round(campaign),
        "track": turns.track(viewer.member, as_the_party=True),
    }


def encounter(viewer: Viewer) -> dict[str, Any]:
    """The encounter as a GM runs it."""
    campaign = viewer.campaign
    foes = access.foes(viewer.member, hidden_too=True)
    return {
        "viewer": viewer,
        "foes": [(foe, campaign.system.derive(foe.sheet, Edge())) for foe in foes],
        "hidden_count": sum(foe.hidden for foe in foes),
        "round": turns.current_round(campaign),
        "track": turns.track(viewer.member),
        "saved": campaign.saved_creatures.all(),
    }
