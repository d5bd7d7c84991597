from collections.abc import Collection

from django.db import models

from campaign.feed import chat
from campaign.feed.posting import OPENLY, Privacy
from campaign.live.topics import (
    ENCOUNTER,
    PARTY,
    PROMPTS,
)
from campaign.models import Campaign, Member
from campaign.models.shown import Shown
from characters.models import Fighter


class Creature(Fighter):
    """A foe, until the encounter ends, or a hireling, until they are dismissed."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="creatures")
    is_hireling = models.BooleanField(default=False)
    hidden = models.BooleanField(default=False)
    # Tells namesakes apart. It is given on coming into view, so that the hidden leave no gaps.
    number = models.PositiveIntegerField(default=0)
    damage = models.CharField(max_length=40)
    note = models.TextField(blank=True)

    player_id = None
    gear = ()

    class Meta:
        ordering = ["hidden", "name", "number", "pk"]

    def __str__(self) -> str:
        return f"{self.name} {self.number}" if self.number else self.name

    @property
    def is_foe(self) -> bool:
        return not self.is_hireling

    def topics(self, columns: Collection[str] | None) -> set[str]:
        return {ENCOUNTER, PARTY} if self.is_hireling else {ENCOUNTER}


class SavedCreature(Shown):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="saved_creatures")
    name = models.CharField(max_length=60)
    line = models.TextField()

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    @property
    def is_hireling(self) -> bool:
        return self.line.endswith(", hireling")

    def topics(self, columns: Collection[str] | None) -> set[str]:
        return {ENCOUNTER}


class Round(Shown):
    """How the campaign's current round is ordered."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="current_round")
    verdict = models.JSONField(default=dict)  # which side acts first
    # Or, when counting up: each action's fighter, plan and die, and the number that the count has reached.
    turns = models.JSONField(default=list)
    count = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"Round {self.campaign.round}"

    def topics(self, columns: Collection[str] | None) -> set[str]:
        return {ENCOUNTER}


class OpenCall(Shown):
    """A roll that the GM has asked for, until everyone has made it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="calls")
    kind = models.CharField(max_length=20)
    answers = models.JSONField()  # the GM's, to the questions of that kind of call
    edge = models.JSONField()
    blind = models.BooleanField()
    # One for each who was called: their uid and name and, once they have answered, a roll or a note.
    rows = models.JSONField()
    entry_uid = models.CharField(max_length=16)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.kind

    def topics(self, columns: Collection[str] | None) -> set[str]:
        return {PROMPTS}


class Conversation(Shown):
    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="conversation")
    npc = models.CharField(max_length=60)
    attitude = models.TextField()
    exchanges = models.PositiveIntegerField()
    private = models.BooleanField(default=False)
    confidant = models.ForeignKey(Member, models.CASCADE, null=True, blank=True, related_name="+")

    def __str__(self) -> str:
        return self.npc

    @property
    def privacy(self) -> Privacy:
        return chat.private_to(self.confidant) if self.private else OPENLY

    def topics(self, columns: Collection[str] | None) -> set[str]:
        return {PROMPTS}
