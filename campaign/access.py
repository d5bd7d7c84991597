"""Who is looking at a campaign. Everything in it is reached through the viewer's seat."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from django.db import connection
from django.http import Http404, HttpRequest
from django.urls import reverse

from campaign.models import Campaign, Member, Role
from campaign.web import sql

# How a URL names a campaign: "7" is campaign 7, and "7-as-12" is a GM seeing it as member 12 does.
CAMPAIGN_KEY_PATTERN = r"[0-9]{1,12}(?:-as-[0-9]{1,12})?"


@lru_cache(maxsize=512)  # every page of a campaign asks for the same few dozen
def url(route: str, *arguments: str | int) -> str:
    return reverse(route, args=arguments)


@dataclass(frozen=True)
class Viewer:
    member: Member  # whose rights apply
    onlooker: Member | None = None  # the GM, when they view the campaign as that member

    @property
    def campaign(self) -> Campaign:
        return self.member.campaign

    @property
    def is_gm(self) -> bool:
        return self.member.is_gm

    @property
    def in_person(self) -> Member:
        return self.onlooker or self.member

    @property
    def campaign_key(self) -> str:
        return f"{self.member.campaign_id}" + (f"-as-{self.member.pk}" if self.onlooker else "")

    @cached_property
    def url(self) -> str:
        return self.url_of("table")

    def url_of(self, route: str, *arguments: str | int) -> str:
        return url(route, self.campaign_key, *arguments)

    def hides_secrets(self, request: HttpRequest) -> bool:
        return self.in_person.is_gm and request.COOKIES.get("frankensheet_hide_secrets") == "1"


class NoSeat(Http404):
    """The browser is signed out, or its user has no seat here."""


def find_viewer(session_key: str, campaign_key: str, *, lock: bool = False) -> Viewer:
    campaign_id, _, player_id = campaign_key.partition("-as-")
    seat = _seat(int(campaign_id), session_key)
    if lock and connection.features.has_select_for_update:
        # PostgreSQL logs a statement that waits too long, so this one holds no session key.
        Campaign.objects.select_for_update().filter(pk=seat.campaign_id).exists()
        seat = _seat(seat.campaign_id, session_key)  # it may have changed during the wait
    if not player_id:
        return Viewer(seat)
    players = seat.campaign.seated().filter(role=Role.PLAYER)
    if not seat.is_gm or not (player := players.filter(pk=int(player_id)).first()):
        raise Http404
    return Viewer(player, onlooker=seat)


def _seat(campaign_id: int, session_key: str) -> Member:
    if seat := sql.seat(campaign_id, session_key.replace("\0", "")):
        return seat
    raise NoSeat
