"""Panels of this package that stand on other packages' pages."""

from typing import Any

from django import template

from campaign.access import Viewer
from play import access
from play.archive import reading
from play.encounters import turns
from play.party.prompts import gather
from rules.sheet import Edge

register = template.Library()


@register.inclusion_tag("play/prompts.html")
def prompts(viewer: Viewer) -> dict[str, Any]:
    return gather(viewer)


@register.inclusion_tag("play/fight.html")
def fight(viewer: Viewer) -> dict[str, Any]:
    """The encounter as the party sees it, beside a sheet."""
    campaign = viewer.campaign
    return {
        "viewer": viewer,
        "foes": access.foes(viewer.member, hidden_too=False),
        "round": turns.current_round(campaign),
        "track": turns.track(viewer.member, as_the_party=True),
    }


@register.inclusion_tag("play/encounter.html")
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


@register.filter
def all_hidden(together: list[turns.Turn]) -> bool:
    return all(turn.fighter.hidden for turn in together)


@register.simple_tag
def largest_export() -> int:
    return reading.MOST_BYTES
