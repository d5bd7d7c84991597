from collections.abc import Collection, Mapping
from dataclasses import fields
from functools import cached_property
from typing import TYPE_CHECKING, Any

from django.apps import apps
from django.db import models

from campaign.live.topics import (
    CAMPAIGN,
    DESK,
    DRAFT,
    PARTY,
    PROMPTS,
)
from campaign.models import Campaign, Member
from campaign.models.history import Line, Tracked, Values
from campaign.models.shown import Shown
from campaign.web import sql
from characters.history import describing
from rules.parts.gear import Gear
from rules.rule_set import RuleSystem
from rules.sheet import Edge, Sheet

if TYPE_CHECKING:
    from characters.models.spells import Spell


def topic_of(character_id: int) -> str:
    return f"character-{character_id}"


class Fighter(Tracked):
    """Anyone who rolls and gets hurt: a character, a hireling or a foe."""

    name = models.CharField(max_length=60)
    hp = models.PositiveIntegerField()
    max_hp = models.PositiveIntegerField()
    stats = models.JSONField(default=dict)
    skills = models.JSONField(default=dict)
    traits = models.JSONField(default=dict)

    if TYPE_CHECKING:
        campaign: Any
        player_id: Any
        gear: Any
        hidden: Any

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name

    @property
    def system(self) -> RuleSystem:
        campaign: Campaign = self.campaign
        return campaign.system

    @property
    def sheet(self) -> Sheet:
        return Sheet(
            self.hp, self.max_hp, self.stats, self.skills, self.gear, self.traits, self.player_id is None
        )

    @property
    def shown_hp(self) -> int:
        return self.system.derive(self.sheet, Edge()).hp

    @property
    def row(self) -> dict[str, str]:
        """The start of their row in an entry that gathers several."""
        return {"name": str(self), "uid": self.uid}

    @property
    def can_act(self) -> bool:
        return self.system.can_act(self.sheet)

    @property
    def defences(self) -> Mapping[str, str]:
        return self.system.defences(self.sheet)

    @property
    def surprise(self) -> str:
        return self.system.surprise(self.sheet)

    @property
    def is_foe(self) -> bool:
        """Only GMs know a foe's numbers."""
        return False

    def describe(self, before: Values | None, after: Values | None) -> list[Line]:
        return describing.of_a_fighter(self, before, after)


class Character(Fighter):
    class Fate(models.TextChoices):
        RETIRED = "retired"
        DEAD = "dead"
        DELETED = "deleted"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="characters")
    player = models.ForeignKey(Member, models.RESTRICT, related_name="characters")
    fate = models.CharField(max_length=10, choices=Fate, blank=True)  # blank while in the party
    died = models.BooleanField(default=False)  # this outlasts being deleted, until a GM brings them back

    epitaph = models.CharField(max_length=200, blank=True)
    portrait = models.CharField(max_length=16, blank=True)  # a picture's uid
    description = models.CharField(max_length=200, blank=True)
    level = models.PositiveIntegerField(default=1)
    xp = models.PositiveIntegerField(default=0)
    gold = models.PositiveIntegerField(default=0)
    words = models.JSONField(default=list)
    notes = models.TextField(blank=True)
    private_notes = models.TextField(blank=True)

    hidden = False

    class Meta:
        ordering = ["pk"]

    @property
    def row(self) -> dict[str, str]:
        return super().row | {"player": self.player.uid}

    @property
    def topic(self) -> str:
        return topic_of(self.pk)

    @cached_property
    def gear(self) -> tuple[Gear, ...]:
        rows = sql.values(apps.get_model("characters.Item"), GEAR_COLUMNS, character=self)
        return tuple(Gear(*row) for row in rows)

    @property
    def cards(self) -> "list[Spell]":
        spells: list[Spell] = sql.select(apps.get_model("characters.Spell"), character=self)
        return [spell for spell in spells if spell.state != spell.State.WITHDRAWN]

    @property
    def kept_wounds(self) -> "list[Wound]":
        return sql.select(Wound, character=self, kept=True)

    def forget_gear(self) -> None:
        self.__dict__.pop("gear", None)

    def topics(self, columns: Collection[str] | None) -> set[str]:
        if columns is None or not {"name", "player", "fate"}.isdisjoint(columns):
            return {CAMPAIGN}  # the party is listed on most pages
        if {"notes", "private_notes"}.issuperset(columns):
            return {self.topic}
        if {"skills", "stats"}.isdisjoint(columns):
            return {self.topic, PARTY}
        return {self.topic, PARTY, DESK}  # the desk shows the odds of a first cast


class Draft(Shown):
    """The dice that a member has rolled towards their next character."""

    member = models.OneToOneField(Member, models.CASCADE, related_name="draft")
    rolls = models.JSONField()  # by question

    def __str__(self) -> str:
        return f"{self.member}’s next character"

    def shown_in(self) -> int:
        return self.member.campaign_id

    def topics(self, columns: Collection[str] | None) -> set[str]:
        return {DRAFT}


class Wound(Tracked):
    """A roll on the zero-HP table: owed, then rolled, then kept on the sheet or dismissed."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="wounds")
    modifier = models.PositiveIntegerField()
    text = models.TextField(blank=True)  # until it is rolled
    kept = models.BooleanField(default=False)

    campaign_path = "character__campaign"

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.text or "the roll on the zero-HP table"

    def describe(self, before: Values | None, after: Values | None) -> list[Line]:
        if after is None:
            return [Line(self.character.uid, f"Dismissed {self}")]
        if before is None and not self.text:
            return [Line(self.character.uid, f"Owes {self}")]
        return [Line(self.character.uid, f"Wound: {self}")] if self.kept else []

    def shown_in(self) -> int:
        return self.character.campaign_id

    def topics(self, columns: Collection[str] | None) -> set[str]:
        return {self.character.topic, PROMPTS}


GEAR_COLUMNS = tuple(field.name for field in fields(Gear))


def load_gear(characters: Collection[Character]) -> None:
    """For all of them in one query."""
    held: dict[int, list[Gear]] = {character.pk: [] for character in characters}
    items = apps.get_model("characters.Item").objects.filter(character__in=list(held))
    for holder, *row in items.values_list("character", *GEAR_COLUMNS):
        held[holder].append(Gear(*row))
    for character in characters:
        character.gear = tuple(held[character.pk])
