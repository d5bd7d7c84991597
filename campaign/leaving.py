"""Deleting accounts and campaigns, and clearing away those that nobody will come back to."""

import threading
import time
from contextlib import suppress
from datetime import timedelta
from functools import partial

from django.core.exceptions import PermissionDenied
from django.db import DatabaseError, connection, transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from campaign import hub, locks, seats
from campaign.models import BrowserSession, Campaign, Entry, Member, Receipt, SeatClaim, User
from rules.refusal import Refusal

DEMOS_LAST = timedelta(days=14)
RECEIPTS_LAST = timedelta(days=7)
SWEEP_EVERY_SECONDS = 3600
ROWS_AT_A_TIME = 1000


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
    transaction.on_commit(partial(_clear_away, campaign))


def _clear_away(campaign: Campaign) -> None:
    """In short transactions, so that other tables play on. The sweep finishes one that is cut off."""
    for rows in (campaign.entries, campaign.changes, campaign.pictures, campaign.pages):
        while batch := list(rows.values_list("pk", flat=True)[:ROWS_AT_A_TIME]):
            with locks.in_line():
                rows.model.objects.filter(pk__in=batch).delete()
    campaign.delete()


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
    """Old receipts and sessions, imports and purges that died, and untouched demos with their guests."""
    now = timezone.now()
    Receipt.objects.filter(created_at__lt=now - RECEIPTS_LAST).delete()
    BrowserSession.objects.filter(expire_date__lt=now).delete()
    for campaign in Campaign.objects.filter(unseated_since__lt=now - timedelta(days=1)):
        purge_campaign(campaign)
    long_ago = now - DEMOS_LAST
    latest = Entry.objects.filter(campaign=OuterRef("pk"), sequence=OuterRef("sequence"))
    for campaign in Campaign.objects.filter(Exists(latest.filter(created_at__lt=long_ago)), is_demo=True):
        with transaction.atomic():
            guests = list(
                User.objects.filter(seats__campaign=campaign, username=None).values_list("pk", flat=True)
            )
            purge_campaign(campaign)
            User.objects.filter(pk__in=guests, seats=None).exclude(
                Exists(SeatClaim.objects.filter(user=OuterRef("pk")))
            ).delete()


def keep_sweeping() -> None:
    def forever() -> None:
        while True:
            with suppress(DatabaseError):  # it can wait for the next time
                sweep()
            connection.close()
            time.sleep(SWEEP_EVERY_SECONDS)

    threading.Thread(target=forever, name="sweeper", daemon=True).start()
