"""Everything in a campaign is reached through the viewer's seat. Outsiders get 404."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, wraps
from typing import Any

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.db import connection, transaction
from django.db.models import F, QuerySet
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import trigger_client_event

from campaign.history import recorder
from campaign.live import hub
from campaign.models import Campaign, Member, Role, User
from campaign.web import limits, locks, prepared
from campaign.web.once import once
from campaign.web.replies import done, plain

View = Callable[..., HttpResponseBase]
Action = Callable[..., HttpResponse | None]

# How a URL names a table: "7" is campaign 7, and "7-as-12" is a GM seeing it as member 12 does.
TABLE_PATTERN = r"[0-9]{1,12}(?:-as-[0-9]{1,12})?"


@dataclass(frozen=True)
class Viewer:
    member: Member  # whose eyes
    onlooker: Member | None = None  # the GM who is looking through them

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


def find_viewer(session_key: str, table: str, *, lock: bool = False) -> Viewer:
    campaign_id, _, player_id = table.partition("-as-")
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


def page(view: View) -> View:
    """A page or a panel for anyone at the table. The view gets the viewer in place of `table`."""

    @require_safe
    @_or_sign_in
    @wraps(view)
    def guarded(request: HttpRequest, table: str, **route: Any) -> HttpResponseBase:
        viewer = find_viewer(_session_key(request), table)
        limits.note_visit(viewer.campaign)
        if "CSRF_COOKIE" not in request.META:
            get_token(request)  # sets the cookie that the page's actions read
        return view(request, viewer, **route)

    return guarded


def action(view: Action) -> View:
    """A change to the campaign: one transaction, one at a time for each campaign, and once for each key."""

    @require_POST
    @_or_sign_in
    @wraps(view)
    def guarded(request: HttpRequest, table: str, **route: Any) -> HttpResponseBase:
        with locks.in_line(), transaction.atomic():
            viewer = find_viewer(_session_key(request), table, lock=True)
            _check_in_person(viewer)
            limits.count_action(viewer.member)
            return once(request, lambda: _recorded(view, request, viewer, route), viewer.member.user_id)

    return guarded


def query(view: View) -> View:
    """A POST that changes nothing, such as a preview, and so needn't wait its turn."""

    @require_POST
    @_or_sign_in
    @wraps(view)
    def guarded(request: HttpRequest, table: str, **route: Any) -> HttpResponseBase:
        viewer = find_viewer(_session_key(request), table)
        _check_in_person(viewer)
        return view(request, viewer, **route)

    return guarded


def slow_action(prepare: Callable[..., Any]) -> Callable[[Action], View]:
    """An action whose slow part runs before the lock is taken. The view gets its result as `prepared`."""

    def decorate(view: Action) -> View:
        act = action(view)

        @query
        @wraps(view)
        def guarded(request: HttpRequest, viewer: Viewer, **route: Any) -> HttpResponseBase:
            return act(request, viewer.table, prepared=prepare(request, viewer, **route), **route)

        return guarded

    return decorate


def gm_query(view: View) -> View:
    return query(_for_gms(view))


def gm_page(view: View) -> View:
    return page(_for_gms(view))


def gm_action(view: Action) -> View:
    return action(_for_gms(view))


def _check_in_person(viewer: Viewer) -> None:
    if viewer.onlooker:
        raise PermissionDenied(f"You are only looking through {viewer.member}’s eyes. Go back to act.")


def _recorded(view: Action, request: HttpRequest, viewer: Viewer, route: dict[str, Any]) -> HttpResponse:
    with hub.gathering(viewer.campaign.pk), recorder.recorded(viewer.member) as changes:
        response = view(request, viewer, **route) or done()
    if changes and changes[0].undoable and not recorder.is_typing(changes[0].steps):
        offer = {"text": changes[0].summary, "url": f"{viewer.url}undo/{changes[0].uid}/"}
        trigger_client_event(response, "undoable", offer)
    return response


def _for_gms(view: Action | View) -> Callable[..., Any]:
    @wraps(view)
    def guarded(request: HttpRequest, viewer: Viewer, **route: Any) -> HttpResponseBase | None:
        if not viewer.is_gm:
            raise Http404
        return view(request, viewer, **route)

    return guarded


def _session_key(request: HttpRequest) -> str:
    return request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")


def _unseated(request: HttpRequest, user: User, table: str) -> HttpResponse:
    """Only those who sat at a deleted campaign are told that it was there."""
    if not user.seats.filter(campaign=int(table.partition("-")[0]), campaign__deleted=True).exists():
        raise Http404
    advice = "This campaign has been deleted. Its owner can still restore it."
    if "HX-Request" in request.headers:
        return plain(advice, 410)
    return render(request, "problem.html", {"title": "Deleted", "advice": advice}, status=410)


def _or_sign_in(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, table: str, **route: Any) -> HttpResponseBase:
        try:
            return view(request, table, **route)
        except NoSeat:
            if isinstance(request.user, User):
                return _unseated(request, request.user, table)
        if "HX-Request" in request.headers:
            return plain("You are signed out. Sign in again, or open your invite link.", 401)
        return redirect_to_login(request.get_full_path())

    return guarded
