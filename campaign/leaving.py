"""Clearing away accounts, and campaigns that nobody will come back to."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from campaign import seats
from campaign.models import Campaign, Entry, SeatClaim, User
from rules.refusal import Refusal

DEMOS_LAST = timedelta(days=14)


@transaction.atomic
def delete_account(user: User) -> None:
    """Their seats stay, empty, with what they did. A campaign is never left without its owner."""
    for seat in user.seats.select_related("campaign").select_for_update(of=["campaign"]):
        campaign = seat.campaign
        if not seat.is_owner:
            seats.vacate(seat)
        elif campaign.deleted or campaign.is_demo:
            seats.purge_campaign(campaign)
        else:
            raise Refusal(
                f"You own {campaign}. Pass it on from its Invite page, or delete it under Settings, first."
            )
    user.delete()


def sweep() -> None:
    """Demos that nobody has touched for a while, and the guests who had nothing else."""
    long_ago = timezone.now() - DEMOS_LAST
    latest = Entry.objects.filter(campaign=OuterRef("pk"), sequence=OuterRef("sequence"))
    for campaign in Campaign.objects.filter(Exists(latest.filter(created_at__lt=long_ago)), is_demo=True):
        with transaction.atomic():
            guests = list(
                User.objects.filter(seats__campaign=campaign, username=None).values_list("pk", flat=True)
            )
            seats.purge_campaign(campaign)
            User.objects.filter(pk__in=guests, seats=None).exclude(
                Exists(SeatClaim.objects.filter(user=OuterRef("pk")))
            ).delete()
