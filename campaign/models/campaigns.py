import secrets
from collections.abc import Collection

from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaign.live.topics import (
    PROMPTS,
)
from campaign.models.accounts import LONGEST_NAME, User, new_token
from campaign.models.shown import Shown
from rules import registry
from rules.rule_set import RuleSystem


def new_uid() -> str:
    return secrets.token_hex(8)


class Campaign(Shown):
    name = models.CharField(max_length=80)
    system_key = models.CharField("rule system", max_length=40, choices=registry.choices)
    invite_token = models.CharField(max_length=32, unique=True, default=new_token)
    house_rules = models.JSONField(default=dict)  # only those that differ from the system's
    round = models.PositiveIntegerField(default=0)  # 0 outside an encounter
    clock = models.PositiveIntegerField(default=8 * 60)  # minutes since the midnight before day 1
    deleted = models.BooleanField(default=False)  # its owner can still bring it back
    is_demo = models.BooleanField(default=False)
    unseated_since = models.DateTimeField(null=True)  # while it is being imported or cleared away
    created_at = models.DateTimeField(default=timezone.now)

    sequence = models.PositiveIntegerField(default=0)  # of its latest entry
    last_used_minute = models.PositiveIntegerField(default=0)  # since 1970, and kept only for demos

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.pk])

    @property
    def system(self) -> RuleSystem:
        return registry.amended(self.system_key, tuple(self.house_rules.items()))

    @property
    def game_time(self) -> str:
        days, minutes = divmod(self.clock, 24 * 60)
        return f"Day {days + 1}, {minutes // 60:02}:{minutes % 60:02}"

    def seated(self) -> "models.QuerySet[Member]":
        return self.members.filter(user__isnull=False).order_by("pk")

    def shown_in(self) -> int:
        return self.pk


class Role(models.TextChoices):
    OWNER = "owner", "GM and owner"
    GM = "gm", "Co-GM"
    PLAYER = "player", "Player"


class Member(Shown):
    """A seat at the table. Characters and whispers belong to the seat, which can move to another account."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="members")
    # Empty after an import, or once removed: the seat stays, so that what it did stays in the feed.
    user = models.ForeignKey(User, models.PROTECT, null=True, related_name="seats")
    uid = models.CharField(max_length=16, default=new_uid)
    name = models.CharField(max_length=LONGEST_NAME)
    role = models.CharField(max_length=10, choices=Role, default=Role.PLAYER)
    removed = models.BooleanField(default=False)  # so it waits for nobody

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "user"], name="one_seat_each"),
            models.UniqueConstraint(fields=["campaign"], condition=models.Q(role="owner"), name="one_owner"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def is_gm(self) -> bool:
        return self.role != Role.PLAYER

    @property
    def is_owner(self) -> bool:
        return self.role == Role.OWNER


class SeatClaim(Shown):
    """Someone who lost their sign-in, waiting for a GM to give them their seat back."""

    seat = models.ForeignKey(Member, models.CASCADE, related_name="claims")
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    # Shown to both, so that the GM can tell the friend on the call from anyone else with the invite.
    code = models.CharField(max_length=4)

    def __str__(self) -> str:
        return f"Claim {self.code} on {self.seat}"

    def shown_in(self) -> int:
        return self.seat.campaign_id

    def topics(self, columns: Collection[str] | None) -> set[str]:
        return {PROMPTS}
