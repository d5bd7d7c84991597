"""Ceilings on what one visitor or one table may do, set far above real play."""

import ipaddress
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import lru_cache

from django.db import OperationalError, transaction
from django.db.models import F
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from campaign.models import Campaign, Member, Usage
from rules.refusal import Refusal

ACTIONS_A_MINUTE = 6000
SOCKETS_A_SEAT = 50
SEATS_A_CAMPAIGN = 200


class TooMany(Refusal):
    pass


@dataclass(frozen=True)
class Hourly:
    what: str
    most: int


SIGN_UPS = Hourly("sign-ups", 20)
DEMOS = Hourly("demos", 20)
JOINS = Hourly("new seats", 100)
CAMPAIGNS = Hourly("new campaigns", 30)


def spend(request: HttpRequest, limit: Hourly) -> None:
    """Count one use against the visitor's address. The host's own computer has no limit."""
    address = request.META.get("REMOTE_ADDR", "")
    if not (network := _network(address)):
        return
    now = timezone.now()
    with transaction.atomic():
        Usage.objects.filter(since__lt=now - timedelta(hours=1)).delete()
        key = salted_hmac(limit.what, network, algorithm="sha256").hexdigest()
        Usage.objects.get_or_create(key=key, defaults={"since": now})
        if not Usage.objects.filter(key=key, count__lt=limit.most).update(count=F("count") + 1):
            raise TooMany(
                f"There have been {limit.most} {limit.what} from your address in an hour. Try again later."
            )


@lru_cache(maxsize=1)
def _actions_in(minute: int) -> Counter[tuple[int, datetime]]:
    return Counter()


def count_action(member: Member) -> None:
    """GMs get twice the campaign's allowance, so that they can still remove a player who floods it."""
    actions = _actions_in(minute_of(time.time()))
    campaign = member.campaign_id, member.campaign.created_at  # a database may use an id again
    actions[campaign] += 1
    if actions[campaign] > ACTIONS_A_MINUTE * (2 if member.is_gm else 1):
        raise TooMany(f"This table has taken {ACTIONS_A_MINUTE:,} actions in a minute. Wait a moment.")


def minute_of(timestamp: float) -> int:
    return int(timestamp // 60)


def note_use(campaign: Campaign) -> None:
    """Any use of a demo keeps it from expiring. It is noted at most once an hour."""
    minute = minute_of(time.time())
    if campaign.is_demo and minute > campaign.last_used_minute + 60:
        with suppress(OperationalError):  # a page still loads when nothing can be saved
            Campaign.objects.filter(pk=campaign.pk).update(last_used_minute=minute)


def _network(address: str) -> str:
    """The addresses that count as one visitor, or "" for this computer. An IPv6 household has a /64."""
    try:
        found = ipaddress.ip_address(address)
    except ValueError:
        return "unknown"
    if isinstance(found, ipaddress.IPv6Address):
        found = found.ipv4_mapped or found
    return (
        ""
        if found.is_loopback
        else str(ipaddress.ip_network((found, 32 if found.version == 4 else 64), strict=False))
    )
