"""Who is looking at a campaign. Everything in it is reached through the viewer's seat."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from django.db import connection
from django.db.models import F, QuerySet
from django.http import Http404, HttpRequest
from django.urls import reverse
from django.utils import timezone

from campaign.models import Campaign, Member, Role
from campaign.web import prepared

# How a URL names a campaign: "7" is campaign 7, and "7-as-12" is a GM seeing it as member 12 does.
CAMPAIGN_KEY_PATTERN = r"[0-9]{1,12}(?:-as-[0-9]{1,12})?"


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
    def table(self) -> str:
        return f"{self.member.campaign_id}" + (f"-as-{self.member.pk}" if self.onlooker else "")

    @cached_property
    def url(self) -> str:
        return reverse("table", args=[self.table])

    def hides_secrets(self, request: HttpRequest) -> bool:
        return self.in_person.is_gm and request.COOKIES.get("frankensheet_hide_secrets") == "1"


@prepared.instances
def _seat(campaign_id: int, session_key: str, now: datetime, *, lock: bool) -> QuerySet[Member]:
    found = Member.objects.select_related("campaign").filter(
        campaign=campaign_id,
        campaign__deleted=False,
        user__browsers__session_key=session_key,
        user__browsers__expire_date__gt=now,
        user__browsers__salt=F("user__session_salt"),
    )
    return found.select_for_update(of=["campaign"]) if lock else found


class NoSeat(Http404):
    """The browser is signed out, or its user has no seat here."""


def find_viewer(session_key: str, campaign_key: str, *, lock: bool = False) -> Viewer:
    campaign_id, _, player_id = campaign_key.partition("-as-")
    browser = int(campaign_id), session_key.replace("\0", ""), timezone.now()
    if lock and connection.features.has_select_for_update:
        _seat(*browser, lock=True)  # on its own: a query that waits for a lock sees the seat as it was before
    if not (seats := _seat(*browser, lock=False)):
        raise NoSeat
    if not player_id:
        return Viewer(seats[0])
    players = seats[0].campaign.seated().filter(role=Role.PLAYER)
    if not seats[0].is_gm or not (player := players.filter(pk=int(player_id)).first()):
        raise Http404
    return Viewer(player, onlooker=seats[0])
