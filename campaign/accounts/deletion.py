"""Deleting an account."""

from django.db import transaction

from campaign.members import seats
from campaign.models import User
from campaign.settings.deletion import purge_campaign
from rules.refusal import Refusal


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
