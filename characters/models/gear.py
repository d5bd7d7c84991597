from collections.abc import Collection
from dataclasses import fields
from typing import Any, Self

from django.db import models

from campaign.live.topics import (
    PARTY,
    STASH,
)
from campaign.models import Campaign
from campaign.models.history import Line, Tracked, Values
from characters.history import describing
from characters.models.sheets import Character, topic_of
from rules.parts import gear
from rules.parts.gear import Gear
from rules.refusal import Refusal


class Item(Tracked):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="items")
    # Empty while it is in the party's stash.
    character = models.ForeignKey(Character, models.CASCADE, null=True, related_name="items")
    name = models.CharField(max_length=gear.LONGEST_NAME)
    kind = models.CharField(max_length=20, default=gear.PLAIN)
    quantity = models.PositiveIntegerField(default=1)
    slots = models.PositiveIntegerField(default=1)
    damage = models.CharField(max_length=40, blank=True)
    value = models.PositiveIntegerField(default=0)
    armour = models.PositiveIntegerField(default=0)
    bulky = models.BooleanField(default=False)
    resource = models.PositiveIntegerField(null=True)
    note = models.TextField(blank=True)
    gm_note = models.TextField(blank=True)

    zone = models.CharField(max_length=20, default=gear.NOT_CARRIED)
    inside = models.ForeignKey("self", models.RESTRICT, null=True, related_name="contents")
    rounds_to_fetch = models.PositiveIntegerField(null=True)
    position = models.PositiveIntegerField(default=0)

    joined: "Item | None" = None  # the stack that it has just gone into
    first_topic = ""  # where it was when it was loaded, in case it is given away

    class Meta:
        ordering = ["position", "pk"]

    def __str__(self) -> str:
        return self.name

    @classmethod
    def of(cls, campaign: Campaign, gear: Gear) -> "Item":
        """A new one, that nobody has yet."""
        item = cls(campaign=campaign)
        item.become(gear)
        return item

    @property
    def keeper(self) -> Character:
        """For what can be done only with an item that someone has."""
        if self.character is None:
            raise Refusal(f"{self} is in the stash. Take it first.")
        return self.character

    @property
    def topic(self) -> str:
        return topic_of(self.character_id) if self.character_id else STASH

    @classmethod
    def from_db(cls, *arguments: Any, **options: Any) -> Self:
        item = super().from_db(*arguments, **options)
        if "character_id" in vars(item):
            item.first_topic = item.topic
        return item

    def announce(self, columns: Collection[str] | None = None) -> None:
        super().announce(columns)
        if self.character:
            self.character.forget_gear()

    def describe(self, before: Values | None, after: Values | None) -> list[Line]:
        return describing.of_an_item(self, before, after)

    def as_gear(self) -> Gear:
        return Gear(**{name: getattr(self, column) for name, column in _COLUMNS.items()})

    def become(self, gear: Gear) -> None:
        for name, column in _COLUMNS.items():
            setattr(self, column, getattr(gear, name))

    def topics(self, columns: Collection[str] | None) -> set[str]:
        return {self.topic, self.first_topic or self.topic, PARTY}


_COLUMNS = {field.name: field.name for field in fields(Gear)} | {"inside": "inside_id"}


class Stash(Tracked):
    """The party's gold. Its items are those that no character holds."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")
    gold = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return "The stash"

    def describe(self, before: Values | None, after: Values | None) -> list[Line]:
        return [Line(describing.STASH, f"The stash has {self.gold if after else 0:,} gp")]

    def topics(self, columns: Collection[str] | None) -> set[str]:
        return {STASH}
