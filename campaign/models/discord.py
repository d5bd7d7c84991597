from collections.abc import Collection

from django.db import models
from django.utils import timezone

from campaign.live.topics import (
    SETTINGS,
)
from campaign.models.campaigns import Campaign
from campaign.models.shown import Shown


class Webhook(Shown):
    """The Discord channel that a campaign is mirrored to, and how far the mirroring has got."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")
    # Never an address, so that nobody can aim the server anywhere but Discord.
    discord_id = models.CharField(max_length=20)
    token = models.CharField(max_length=200)
    categories = models.JSONField(default=list)

    sequence = models.PositiveIntegerField(default=0)  # of the last entry dealt with
    pieces_sent = models.PositiveIntegerField(default=0)  # of the next, if it needs several messages
    # No sender may start before this: another holds the lease, or Discord asked for a pause.
    free_at = models.DateTimeField(default=timezone.now)
    failures = models.PositiveIntegerField(default=0)  # in a row

    test_wanted = models.BooleanField(default=False)
    tested_at = models.DateTimeField(null=True)
    problem = models.CharField(max_length=300, blank=True)
    stopped = models.BooleanField(default=False)
    keeps_its_place = models.BooleanField(default=False)  # the next address carries on from where it stopped

    def __str__(self) -> str:
        return f"Webhook {self.discord_id}"

    def topics(self, columns: Collection[str] | None) -> set[str]:
        return {SETTINGS}
