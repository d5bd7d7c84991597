"""Deleting accounts and campaigns, and clearing away those that nobody will come back to."""

import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db import DatabaseError, connection, transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from campaign.live import hub
from campaign.members import seats
from campaign.models import BrowserSession, Campaign, Entry, Member, Receipt, SeatClaim, User
from campaign.web import limits, locks
from rules.refusal import Refusal

DEMOS_LAST = timedelta(days=14)
RECEIPTS_LAST = timedelta(days=7)
SWEEP_EVERY_SECONDS = 3600
CLEARING_SECONDS = 0.25  # of processor time, in a request
REST_SECONDS = 0.02  # between steps, so that writers in other processes get their turn
# By model. A picture is large, and a page or a character takes many rows with it.
AT_A_TIME = {"picture": 4, "page": 10, "character": 10, "entry": 250, "change": 250}
USUALLY_AT_A_TIME = 100

_sweep_wanted = threading.Event()


def delete_campaign(owner: Member) -> None:
    if not owner.is_owner:
        raise PermissionDenied("Only the campaign’s owner can delete it.")
    owner.campaign.deleted = True
    owner.campaign.save(update_fields=["deleted"])
    for member in owner.campaign.seated():
        hub.publish(owner.campaign_id, hub.Unseated(member.pk))


@transaction.atomic
def purge_campaign(campaign: Campaign) -> None:
    """It is out of everyone's reach at once. Its rows go once that is committed."""
    campaign.members.update(user=None)
    Campaign.objects.filter(pk=campaign.pk).update(deleted=True, unseated_since=timezone.now())
    transaction.on_commit(partial(_start_clearing, campaign))


def _start_clearing(campaign: Campaign) -> None:
    """A small campaign goes at once. The rest of a large one is left to the sweeper."""
    deadline = time.thread_time() + CLEARING_SECONDS
    for _ in _clear_away(campaign):
        if time.thread_time() > deadline:
            _sweep_wanted.set()
            return


def _clear_away(campaign: Campaign) -> Iterator[None]:
    """Deletes a few rows at each step, so that other tables play on."""
    for rows in _belongings(campaign):
        at_a_time = AT_A_TIME.get(rows.model._meta.model_name, USUALLY_AT_A_TIME)
        while batch := list(rows.order_by().values_list("pk", flat=True)[:at_a_time]):
            with locks.in_line():
                rows.model.objects.filter(pk__in=batch).only("pk").delete()
            yield
    Campaign.objects.filter(pk=campaign.pk).delete()


def _belongings(campaign: Campaign) -> Iterator[QuerySet[Any]]:
    """What could be large. Rows come before those that they refer to."""
    items = campaign.items
    yield from (campaign.entries.all(), campaign.changes.all(), campaign.pictures.all(), campaign.pages.all())
    yield from (items.exclude(inside=None), items.all(), campaign.characters.all())
    yield from (campaign.versions.all(), campaign.tables.all(), campaign.sessions.all())


@transaction.atomic
def delete_account(user: User) -> None:
    """Their seats stay, empty, with what they did. A campaign is never left without its owner."""
    for seat in user.seats.select_related("campaign").select_for_update(of=["campaign"]):
        campaign = seat.campaign
        if not seat.is_owner:
            seats.vacate(seat)
        elif campaign.deleted or campaign.is_demo:
            purge_campaign(campaign)
        else:
            raise Refusal(
                f"You own {campaign}. Pass it on from its Invite page, or delete it under Settings, first."
            )
    user.delete()


def sweep() -> None:
    """Old receipts and sessions, unused demos with their guests, purged campaigns, and imports that died."""
    now = timezone.now()
    Receipt.objects.filter(created_at__lt=now - RECEIPTS_LAST).delete()
    BrowserSession.objects.filter(expire_date__lt=now).delete()
    long_ago = now - DEMOS_LAST
    latest = Entry.objects.filter(campaign=OuterRef("pk"), sequence=OuterRef("sequence"))
    unused = Campaign.objects.filter(is_demo=True, actions_minute__lt=limits.minute_of(long_ago.timestamp()))
    for campaign in unused.filter(Exists(latest.filter(created_at__lt=long_ago))):
        with transaction.atomic():
            guests = list(
                User.objects.filter(seats__campaign=campaign, username=None).values_list("pk", flat=True)
            )
            purge_campaign(campaign)
            User.objects.filter(pk__in=guests, seats=None).exclude(
                Exists(SeatClaim.objects.filter(user=OuterRef("pk")))
            ).delete()
    purged = Q(deleted=True, unseated_since__isnull=False)
    for campaign in Campaign.objects.filter(purged | Q(unseated_since__lt=now - timedelta(days=1))):
        for _ in _clear_away(campaign):
            time.sleep(REST_SECONDS)


def keep_sweeping() -> None:
    def forever() -> None:
        while True:
            with suppress(DatabaseError):  # it can wait for the next time
                sweep()
            connection.close()
            _sweep_wanted.wait(SWEEP_EVERY_SECONDS)
            _sweep_wanted.clear()

    threading.Thread(target=forever, name="sweeper", daemon=True).start()
