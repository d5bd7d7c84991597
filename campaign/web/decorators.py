"""The kinds of view inside a campaign. Each finds the viewer and turns outsiders away.

To a player, a view with a `gm_` decorator doesn't exist.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import trigger_client_event

from campaign.access import NoSeat, Viewer, find_viewer
from campaign.history import recorder
from campaign.live import hub
from campaign.models import User
from campaign.web import limits, locks
from campaign.web.once import once
from campaign.web.replies import done, is_htmx, plain

View = Callable[..., HttpResponseBase]
Action = Callable[..., HttpResponse | None]


def page(view: View) -> View:
    """A page or a panel for any member. The view gets the viewer in place of `campaign_key`."""

    @require_safe
    @_or_sign_in
    @wraps(view)
    def guarded(request: HttpRequest, campaign_key: str, **route: Any) -> HttpResponseBase:
        viewer = find_viewer(_session_key(request), campaign_key)
        limits.note_use(viewer.campaign)
        if "CSRF_COOKIE" not in request.META:
            get_token(request)  # sets the cookie that the page's actions read
        return view(request, viewer, **route)

    return guarded


def action(view: Action) -> View:
    """A change, in one transaction. A campaign's actions run one at a time, and a repeat is ignored."""

    @require_POST
    @_or_sign_in
    @wraps(view)
    def guarded(request: HttpRequest, campaign_key: str, **route: Any) -> HttpResponseBase:
        with locks.in_line(), transaction.atomic():
            viewer = find_viewer(_session_key(request), campaign_key, lock=True)
            _check_in_person(viewer)
            limits.note_use(viewer.campaign)
            limits.count_action(viewer.member)
            return once(request, lambda: _recorded(view, request, viewer, route), viewer.member.user_id)

    return guarded


def query(view: View) -> View:
    """A POST that changes nothing, such as a preview, and so takes no lock."""

    @require_POST
    @_or_sign_in
    @wraps(view)
    def guarded(request: HttpRequest, campaign_key: str, **route: Any) -> HttpResponseBase:
        viewer = find_viewer(_session_key(request), campaign_key)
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
            return act(request, viewer.campaign_key, prepared=prepare(request, viewer, **route), **route)

        return guarded

    return decorate


def gm_query(view: View) -> View:
    return query(_for_gms(view))


def gm_page(view: View) -> View:
    return page(_for_gms(view))


def gm_action(view: Action) -> View:
    return action(_for_gms(view))


def gm_slow_action(prepare: Callable[..., Any]) -> Callable[[Action], View]:
    return lambda view: slow_action(_for_gms(prepare))(_for_gms(view))


def _check_in_person(viewer: Viewer) -> None:
    if viewer.onlooker:
        raise PermissionDenied(f"You are only looking through {viewer.member}’s eyes. Go back to act.")


def _recorded(view: Action, request: HttpRequest, viewer: Viewer, route: dict[str, Any]) -> HttpResponse:
    """What the view changes is announced, kept in the history, and offered for undoing."""
    with hub.gathering(viewer.campaign.pk), recorder.recorded(viewer.member) as changes:
        response = view(request, viewer, **route) or done()
    if changes and changes[0].undoable and not recorder.is_typing(changes[0].steps):
        offer = {"text": changes[0].summary, "url": f"{viewer.url}undo/{changes[0].uid}/"}
        trigger_client_event(response, "undoable", offer)
    return response


def _for_gms(view: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(view)
    def guarded(request: HttpRequest, viewer: Viewer, **route: Any) -> Any:
        if not viewer.is_gm:
            raise Http404
        return view(request, viewer, **route)

    return guarded


def _session_key(request: HttpRequest) -> str:
    return request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")


def _unseated(request: HttpRequest, user: User, campaign_key: str) -> HttpResponse:
    """Members of a deleted campaign are told so. To anyone else it never existed."""
    if not user.seats.filter(campaign=int(campaign_key.partition("-")[0]), campaign__deleted=True).exists():
        raise Http404
    advice = "This campaign has been deleted. Its owner can still restore it."
    if is_htmx(request):
        return plain(advice, 410)
    return render(request, "problem.html", {"title": "Deleted", "advice": advice}, status=410)


def _or_sign_in(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, campaign_key: str, **route: Any) -> HttpResponseBase:
        try:
            return view(request, campaign_key, **route)
        except NoSeat:
            if isinstance(request.user, User):
                return _unseated(request, request.user, campaign_key)
        if is_htmx(request):
            return plain("You are signed out. Sign in again, or open your invite link.", 401)
        return redirect_to_login(request.get_full_path())

    return guarded
