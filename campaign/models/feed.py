from typing import Any

from django.db import models
from django.utils import timezone

from campaign.feed import wording
from campaign.feed.audience import Audience
from campaign.models.campaigns import Campaign, Member, new_uid
from campaign.text.spelling import simplify


class Entry(models.Model):
    """One thing that happened. It never changes: a later entry takes its place instead."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="entries", db_index=False)
    # Counts in commit order, and never leaves the server: a gap would give a secret away.
    sequence = models.PositiveIntegerField()
    # What browsers know the entry by.
    uid = models.CharField(max_length=16, default=new_uid)
    created_at = models.DateTimeField(default=timezone.now)

    kind = models.CharField(max_length=20)
    author = models.ForeignKey(Member, models.RESTRICT, related_name="+")
    subjects = models.TextField(blank=True)  # the uids of those in view whom it is about
    private = models.BooleanField(default=False)
    confidant = models.ForeignKey(Member, models.RESTRICT, null=True, related_name="+")
    replaces = models.CharField(max_length=16, blank=True)  # an earlier entry's uid

    # What it says, folded for searching. These come before the data, so that a search needn't read that.
    words = models.TextField(blank=True)
    gm_words = models.TextField(blank=True)
    data = models.JSONField()
    gm_data = models.JSONField(default=dict)

    class Meta:
        verbose_name_plural = "entries"
        constraints = [
            models.UniqueConstraint(fields=["campaign", "sequence"], name="entries_in_sequence"),
            models.UniqueConstraint(fields=["campaign", "uid"], name="one_entry_for_each_uid"),
        ]
        indexes = [models.Index(fields=["campaign", "replaces"], name="entries_by_forerunner")]

    def __str__(self) -> str:
        return f"{self.kind} {self.uid}"

    def save(self, **options: Any) -> None:
        if not self._state.adding:
            raise TypeError("A feed entry never changes. Post one that replaces it.")
        super().save(**options)

    @property
    def audience(self) -> Audience:
        return Audience(self.private, self.confidant_id)

    def index(self) -> None:
        self.words = simplify(wording.searchable(self.data))
        self.gm_words = simplify(wording.searchable(self.told(to_gm=True))) if self.gm_data else ""

    def told(self, *, to_gm: bool) -> dict[str, Any]:
        """What the entry says to someone in its audience."""
        data: dict[str, Any] = self.data
        return data | self.gm_data if to_gm else data


class Tally(models.Model):
    """The faces rolled in a campaign, up to one of its entries. See campaign/feed/luck.py."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")
    sequence = models.PositiveIntegerField(default=0)
    counts = models.JSONField(default=dict)

    def __str__(self) -> str:
        return f"Faces up to entry {self.sequence}"
