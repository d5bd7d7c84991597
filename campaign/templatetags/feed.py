"""The panels that stand beside every page of a campaign."""

from dataclasses import dataclass

from django import template
from django.db.models import QuerySet
from django.utils.safestring import SafeString

from campaign import feed
from campaign.access import Viewer
from campaign.models import Member, Role
from campaign.rendering import render_entries
from campaign.templatetags.table import SHAPES

register = template.Library()


@dataclass(frozen=True)
class FeedPage:
    html: SafeString
    newest: str
    more_before: str  # the uid to ask for older entries with, if there may be any


@register.simple_tag
def feed_page(viewer: Viewer, before: int | None = None) -> FeedPage:
    entries = feed.before(viewer.member, before)
    return FeedPage(
        render_entries(entries, viewer.member),
        newest=entries[-1].uid if entries else "",
        more_before=entries[0].uid if len(entries) == feed.PAGE_SIZE else "",
    )


@register.simple_tag
def dice_tray() -> tuple[int, ...]:
    return SHAPES


@register.simple_tag
def players(viewer: Viewer) -> QuerySet[Member]:
    return viewer.campaign.seated().filter(role=Role.PLAYER)
