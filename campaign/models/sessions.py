from collections.abc import Collection

from django.db import models
from django.db.models import Q
from django.utils import timezone

from campaign.live.topics import (
    SESSIONS,
)
from campaign.models.campaigns import Campaign
from campaign.models.shown import Shown


class GameSession(Shown):
    """One night's stretch of the feed."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="sessions", db_index=False)
    number = models.PositiveIntegerField()
    title = models.CharField(max_length=100, blank=True)
    prose = models.TextField(blank=True)
    started_at = models.DateTimeField(default=timezone.now)
    first_sequence = models.PositiveIntegerField()
    last_sequence = models.PositiveIntegerField(null=True)  # while it is being played

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="sessions_in_order")]

    def __str__(self) -> str:
        return f"Session {self.number}: {self.title}" if self.title else f"Session {self.number}"

    @property
    def is_open(self) -> bool:
        return self.last_sequence is None

    @property
    def is_latest(self) -> bool:
        return not self.campaign.sessions.filter(number__gt=self.number).exists()

    @property
    def span(self) -> Q:
        return Q(sequence__gte=self.first_sequence) & (
            Q() if self.is_open else Q(sequence__lte=self.last_sequence)
        )

    def topics(self, columns: Collection[str] | None) -> set[str]:
        return {SESSIONS}
