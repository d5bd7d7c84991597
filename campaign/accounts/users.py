"""Signing in without a password: guests, and links for another device."""

import hashlib
from collections.abc import Mapping
from datetime import timedelta

from django.contrib import auth
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone

from campaign.members import seats
from campaign.models import Campaign, SignInLink, User
from campaign.models.accounts import fold, new_token
from campaign.web import locks

DEVICE_LINKS_LAST = timedelta(minutes=15)


def sign_in(request: HttpRequest, user: User) -> None:
    auth.login(request, user, backend="django.contrib.auth.backends.ModelBackend")


def signed_in(request: HttpRequest) -> User:
    """The user, in a view that requires one."""
    assert isinstance(request.user, User)
    return request.user


def user_or_guest(request: HttpRequest, name: str) -> User:
    if not request.user.is_authenticated:
        sign_in(request, User.objects.create_guest(name))
    return signed_in(request)


def after_sign_out(user: User) -> None:
    """Delete their single-use links, which the next person at this device could use. A demo's links stay."""
    SignInLink.objects.filter(user=user, single_use=True).delete()
    seats.close_sockets(user)


def sign_out_elsewhere(request: HttpRequest, user: User) -> None:
    SignInLink.objects.filter(user=user).delete()
    seats.close_sockets(user)


def make_link(
    user: User,
    campaign: Campaign | None = None,
    *,
    lasts: timedelta = DEVICE_LINKS_LAST,
    single_use: bool = True,
) -> str:
    now, token = timezone.now(), new_token()
    SignInLink.objects.filter(expires_at__lt=now).delete()
    SignInLink.objects.create(
        digest=_digest(token), user=user, campaign=campaign, expires_at=now + lasts, single_use=single_use
    )
    return reverse("sign-in-link", args=[token])


def wait_for_link(token: str) -> None:
    """Lock the link, so that only one browser uses it. The lock is named by a digest, as it may be logged."""
    locks.take_turn(_digest(token))


def find_link(token: str) -> SignInLink | None:
    links = SignInLink.objects.select_related("user", "campaign")
    return links.filter(digest=_digest(token), expires_at__gt=timezone.now()).first()


def attempted_username(request: HttpRequest, credentials: Mapping[str, str] | None) -> str:
    """For the sign-in limit, which must not be dodged by changing a capital."""
    return fold((credentials or request.POST).get("username") or "")[:150]


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
