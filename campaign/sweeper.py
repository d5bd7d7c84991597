"""A background thread that clears away what nobody will come back to."""

import threading
import time
from contextlib import suppress
from datetime import timedelta

from django.db import DatabaseError, connection, transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from campaign.models import BrowserSession, Campaign, Entry, Receipt, SeatClaim, User
from campaign.settings import deletion
from campaign.web import limits

DEMOS_LAST = timedelta(days=14)
RECEIPTS_LAST = timedelta(days=7)
SWEEP_EVERY_SECONDS = 3600
REST_SECONDS = 0.02  # between steps, so that writers in other processes get their turn


def sweep() -> None:
    """Old receipts and sessions, unused demos with their guests, purged campaigns, and imports that died."""
    now = timezone.now()
    Receipt.objects.filter(created_at__lt=now - RECEIPTS_LAST).delete()
    BrowserSession.objects.filter(expire_date__lt=now).delete()
    long_ago = now - DEMOS_LAST
    latest = Entry.objects.filter(campaign=OuterRef("pk"), sequence=OuterRef("sequence"))
    unused = Campaign.objects.filter(
        is_demo=True, last_used_minute__lt=limits.minute_of(long_ago.timestamp())
    )
    for campaign in unused.filter(Exists(latest.filter(created_at__lt=long_ago))):
        with transaction.atomic():
            guests = list(
                User.objects.filter(seats__campaign=campaign, username=None).values_list("pk", flat=True)
            )
            deletion.purge_campaign(campaign)
            User.objects.filter(pk__in=guests, seats=None).exclude(
                Exists(SeatClaim.objects.filter(user=OuterRef("pk")))
            ).delete()
    purged = Q(deleted=True, unseated_since__isnull=False)
    for campaign in Campaign.objects.filter(purged | Q(unseated_since__lt=now - timedelta(days=1))):
        for _ in deletion.clear_away(campaign):
            time.sleep(REST_SECONDS)


def keep_sweeping() -> None:
    def forever() -> None:
        while True:
            with suppress(DatabaseError):  # it can wait for the next time
                sweep()
            connection.close()
            deletion.sweep_wanted.wait(SWEEP_EVERY_SECONDS)
            deletion.sweep_wanted.clear()

    threading.Thread(target=forever, name="sweeper", daemon=True).start()
