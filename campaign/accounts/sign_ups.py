"""On this computer alone, anyone may sign up. Once others can reach the server, it takes the host's link."""

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.utils.crypto import constant_time_compare

from campaign.models import User

NOT_LET_IN = "Only those whom the host has let in can start or import campaigns. Ask for their sign-up link."
NEEDS_A_PASSWORD = "A GM needs a password. Set one on your account page first."


def query() -> str:
    return f"?pass={settings.SIGN_UP_PASS}"


def has_pass(request: HttpRequest) -> bool:
    return constant_time_compare(request.GET.get("pass", ""), settings.SIGN_UP_PASS)


def allowed(request: HttpRequest) -> bool:
    # A tunnel that the host didn't mention still exposes the server.
    forwarded = "X-Forwarded-For" in request.headers or "Forwarded" in request.headers
    return settings.OPEN_SIGN_UPS or not (settings.EXPOSED or forwarded) or has_pass(request)


def check(request: HttpRequest) -> None:
    if not allowed(request):
        raise PermissionDenied(
            "Signing up and the demo take the link that the server printed when it last started. "
            "Players need only their GM’s invite link."
        )


def check_may_start_campaigns(user: User) -> None:
    if not user.may_start_campaigns:
        raise PermissionDenied(NOT_LET_IN)
    if user.is_guest:
        raise PermissionDenied(NEEDS_A_PASSWORD)
