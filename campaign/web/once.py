"""A request that is sent twice, by a double click or a retry after a lost reply, is carried out once."""

import hashlib
import json
from collections.abc import Callable
from datetime import timedelta

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from campaign.accounts import users
from campaign.models import Receipt
from campaign.web import locks, sql
from campaign.web.replies import done, go_to

SIGN_IN_REPEATS_FOR = timedelta(minutes=10)


def once(request: HttpRequest, act: Callable[[], HttpResponse], user_id: int | None = None) -> HttpResponse:
    """Call `act` in a transaction, unless this very request has already succeeded."""
    digest = _digest(request, user_id or request.user.pk)
    with transaction.atomic(savepoint=False):
        if digest:
            locks.take_turn(digest)
        if digest and (receipts := sql.select(Receipt, digest=digest)):
            return _repeat(request, receipts[0])
        response = act()
        location = response.get("Location") or response.get("HX-Redirect") or ""
        if digest and (sender := user_id or request.user.pk) and (location or response.status_code == 204):
            sql.insert(Receipt(digest=digest, user_id=sender, location=location))
        return response


def _digest(request: HttpRequest, user_id: int | None) -> str:
    key = request.META.get("HTTP_IDEMPOTENCY_KEY") or request.POST.get("key")
    if not key:
        return ""
    # A visitor who isn't signed in yet is known only by the secret in their CSRF cookie.
    sender = user_id or request.META.get("CSRF_COOKIE")
    content = sorted(field for field in request.POST.lists() if field[0] != "csrfmiddlewaretoken")
    return hashlib.sha256(json.dumps([sender, key, request.path, content]).encode()).hexdigest()[:32]


def _repeat(request: HttpRequest, receipt: Receipt) -> HttpResponse:
    # The reply that was lost may have carried the session cookie.
    if request.user.pk != receipt.user_id and timezone.now() - receipt.created_at < SIGN_IN_REPEATS_FOR:
        users.sign_in(request, receipt.user)
    return go_to(request, receipt.location) if receipt.location else done()
