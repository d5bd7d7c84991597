"""The panels that stand beside every page of a campaign."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django import template
from django.db.models import QuerySet
from django.utils.safestring import SafeString

from campaign.access import Viewer
from campaign.feed import reading
from campaign.feed.drawing import render_entries
from campaign.feed.luck import Spread
from campaign.models import Entry, GameSession, Member, Role
from campaign.sessions import game_sessions
from rules.dice import SHAPES

register = template.Library()

CHART_WIDTH, CHART_HEIGHT = 240, 70


@dataclass(frozen=True)
class FeedPage:
    html: SafeString
    newest: str
    more_before: str  # the uid to ask for older entries with, if there may be any


@register.simple_tag
def feed_page(viewer: Viewer, before: int | None = None) -> FeedPage:
    entries = reading.before(viewer.member, before)
    return FeedPage(
        render_entries(entries, viewer.member),
        newest=entries[-1].uid if entries else "",
        more_before=entries[0].uid if len(entries) == reading.PAGE_SIZE else "",
    )


@register.simple_tag
def dice_tray() -> tuple[int, ...]:
    return SHAPES


@register.simple_tag
def players(viewer: Viewer) -> QuerySet[Member]:
    return viewer.campaign.seated().filter(role=Role.PLAYER)


@register.simple_tag
def current_session(viewer: Viewer) -> GameSession | None:
    return game_sessions.current(viewer.campaign)


@register.simple_tag
def entries(found: Iterable[Entry], viewer: Viewer) -> SafeString:
    return render_entries(found, viewer.member)


@register.inclusion_tag("sessions/chart.html")
def chart(spread: Spread) -> dict[str, Any]:
    """A bar for each face, and a line where a fair die's would end."""
    expected = spread.rolls / spread.sides
    scale, width = CHART_HEIGHT / max(*spread.counts, 1.5 * expected), CHART_WIDTH / spread.sides
    bars = [
        {
            "face": face,
            "count": count,
            "x": round((face - 0.92) * width, 1),
            "middle": round((face - 0.5) * width, 1),
            "y": round(CHART_HEIGHT - count * scale, 1),
            "height": round(count * scale, 1),
            "labelled": spread.sides <= 12 or face == 1 or face % 5 == 0,
        }
        for face, count in enumerate(spread.counts, 1)
    ]
    return {
        "spread": spread,
        "bars": bars,
        "width": round(0.84 * width, 1),
        "fair": round(CHART_HEIGHT - expected * scale, 1),
    }
