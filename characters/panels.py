"""Parts of this package that stand on other packages' pages."""

from typing import Any

from django.db.models import QuerySet

from campaign.access import Viewer
from characters import access
from characters.loot import giving
from characters.models import Character


def stash(viewer: Viewer) -> dict[str, Any]:
    party = list(access.party(viewer))
    return {
        "viewer": viewer,
        "stash": giving.purse(viewer.campaign, None),
        "items": viewer.campaign.items.filter(character=None),
        "party": party,
        "own": [character for character in party if access.controls(viewer.member, character)],
    }


def cast_list(viewer: Viewer) -> QuerySet[Character, tuple[str, str]]:
    return access.remembered(viewer).order_by("fate", "name").values_list("uid", "name")
