"""Parts of this package that stand on other packages' pages."""

from typing import Any

from django import template
from django.db.models import QuerySet

from campaign.access import Viewer
from characters import access
from characters.loot import giving
from characters.models import Character
from characters.paper import printing

register = template.Library()


@register.inclusion_tag("loot/stash.html")
def stash(viewer: Viewer) -> dict[str, Any]:
    party = list(access.party(viewer))
    return {
        "viewer": viewer,
        "stash": giving.purse(viewer.campaign, None),
        "items": viewer.campaign.items.filter(character=None),
        "party": party,
        "own": [character for character in party if access.controls(viewer.member, character)],
    }


register.simple_tag(printing.fitted)


@register.simple_tag
def cast_list(viewer: Viewer) -> QuerySet[Character, tuple[str, str]]:
    return access.remembered(viewer).order_by("fate", "name").values_list("uid", "name")
