"""A request that is sent twice, by a double click or a retry after a lost reply, is carried out once."""

import hashlib
import json
import secrets
from collections.abc import Callable
from datetime import timedelta

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from campaign import accounts, locks
from campaign.models import Receipt
from campaign.replies import done, go_to

RECEIPTS_LAST = timedelta(days=7)
SIGN_IN_REPEATS_FOR = timedelta(minutes=10)


def once(request: HttpRequest, act: Callable[[], HttpResponse]) -> HttpResponse:
    """Call `act` in a transaction, unless this very request has already succeeded."""
    digest = _digest(request)
    with transaction.atomic(savepoint=False):
        if digest:
            locks.take_turn(digest)
        if digest and (receipt := Receipt.objects.filter(digest=digest).first()):
            return _repeat(request, receipt)
        response = act()
        location = response.get("Location") or response.get("HX-Redirect") or ""
        if digest and request.user.pk and (location or response.status_code == 204):
            Receipt.objects.create(digest=digest, user_id=request.user.pk, location=location)
            # Now and then is often enough, and needs no scheduler.
            if not secrets.randbelow(500):
                Receipt.objects.filter(created_at__lt=timezone.now() - RECEIPTS_LAST).delete()
        return response


def _digest(request: HttpRequest) -> str:
    key = request.headers.get("Idempotency-Key") or request.POST.get("key")
    if not key:
        return ""
    # A visitor who isn't signed in yet is known only by the secret in their CSRF cookie.
    sender = request.user.pk or request.META.get("CSRF_COOKIE")
    content = sorted(field for field in request.POST.lists() if field[0] != "csrfmiddlewaretoken")
    return hashlib.sha256(json.dumps([sender, key, request.path, content]).encode()).hexdigest()[:32]


def _repeat(request: HttpRequest, receipt: Receipt) -> HttpResponse:
    # The reply that was lost may have carried the session cookie.
    if request.user.pk != receipt.user_id and timezone.now() - receipt.created_at < SIGN_IN_REPEATS_FOR:
        accounts.sign_in(request, receipt.user)
    return go_to(request, receipt.location) if receipt.location else done("That had already gone through.")
