"""Deleting a campaign, which its owner can undo, and purging one for good."""

import threading
import time
from collections.abc import Iterator
from functools import partial
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from campaign.live import hub
from campaign.models import Campaign, Member
from campaign.web import locks

CLEARING_SECONDS = 0.25  # of processor time, in a request
# By model. A picture is large, and a page or a character takes many rows with it.
AT_A_TIME = {"picture": 4, "page": 10, "character": 10, "entry": 250, "change": 250}
USUALLY_AT_A_TIME = 100

sweep_wanted = threading.Event()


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
    for _ in clear_away(campaign):
        if time.thread_time() > deadline:
            sweep_wanted.set()
            return


def clear_away(campaign: Campaign) -> Iterator[None]:
    """Deletes a few rows at each step, so that other campaigns aren't held up."""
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
