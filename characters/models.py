from collections.abc import Mapping
from dataclasses import fields
from functools import cached_property
from typing import TYPE_CHECKING, Any

from django.db import models

from campaign import hub
from campaign.models import Campaign, Member
from campaign.models.feed import new_uid
from campaign.topics import PARTY
from rules import gear
from rules.gear import Gear
from rules.sheet import Edge, Sheet
from rules.system import RuleSystem


class Fighter(models.Model):
    """Anyone who rolls and gets hurt: a character, a hireling or a foe."""

    # What browsers and the feed know them by. Counting ids would give hidden foes away.
    uid = models.CharField(max_length=16, default=new_uid)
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

    def changed(self, *also: str) -> None:
        """Tell open pages that their panels are out of date."""
        raise NotImplementedError

    def changed_health(self, *, plainly: bool) -> None:
        """`plainly` if anyone watching could tell."""
        self.changed()


class Character(Fighter):
    class Fate(models.TextChoices):
        RETIRED = "retired"
        DEAD = "dead"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="characters")
    player = models.ForeignKey(Member, models.RESTRICT, related_name="characters")
    fate = models.CharField(max_length=10, choices=Fate, blank=True)  # blank while in the party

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
    def topic(self) -> str:
        return f"character-{self.pk}"

    def changed(self, *also: str) -> None:
        hub.changed(self.campaign_id, self.topic, PARTY, *also)

    @cached_property
    def gear(self) -> tuple[Gear, ...]:
        return tuple(item.as_gear() for item in self.items.all())

    @property
    def cards(self) -> "models.QuerySet[Spell]":
        return self.spells.exclude(state=Spell.State.WITHDRAWN)

    def forget_gear(self) -> None:
        self.__dict__.pop("gear", None)


class Draft(models.Model):
    """The dice that a member has rolled towards their next character."""

    member = models.OneToOneField(Member, models.CASCADE, related_name="draft")
    rolls = models.JSONField()  # by question

    def __str__(self) -> str:
        return f"{self.member}’s next character"


class Wound(models.Model):
    """A roll on the zero-HP table: owed, then rolled, then kept on the sheet or dismissed."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="wounds")
    modifier = models.PositiveIntegerField()
    text = models.TextField(blank=True)  # until it is rolled
    kept = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.text


class Item(models.Model):
    character = models.ForeignKey(Character, models.CASCADE, related_name="items")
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

    zone = models.CharField(max_length=20, default=gear.NOT_CARRIED)
    inside = models.ForeignKey("self", models.RESTRICT, null=True, related_name="contents")
    rounds_to_fetch = models.PositiveIntegerField(null=True)
    position = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["position", "pk"]

    def __str__(self) -> str:
        return self.name

    def as_gear(self) -> Gear:
        return Gear(**{name: getattr(self, column) for name, column in _COLUMNS.items()})

    def become(self, gear: Gear) -> None:
        for name, column in _COLUMNS.items():
            setattr(self, column, getattr(gear, name))


_COLUMNS = {field.name: field.name for field in fields(Gear)} | {"inside": "inside_id"}


class Spell(models.Model):
    """The player's side of a spell card, and all about the card that the party may know."""

    class State(models.TextChoices):
        WAITING = "waiting", "With the GM"
        SEALED = "sealed", "Untested"
        INTENDED = "intended", "As intended"
        TWISTED = "twisted", "Twisted"
        KNOWN = "known", "Known"  # not a card: it has one side, and nothing to settle
        WITHDRAWN = "withdrawn", "Withdrawn"  # only the GM still has it, for what they had written

    class Terms(models.TextChoices):
        FREE = "free", "a first spell, free"
        PAID = "paid", "paid"
        ASKED = "asked", "asks the GM to waive the price"
        WAIVED = "waived", "price waived"

    character = models.ForeignKey(Character, models.CASCADE, related_name="spells")
    name = models.CharField(max_length=80)
    intent = models.TextField()
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    created_at = models.DateTimeField(auto_now_add=True)

    price = models.PositiveIntegerField(default=0)
    terms = models.CharField(max_length=10, choices=Terms, default=Terms.WAIVED)
    paid_gold = models.PositiveIntegerField(default=0)
    paid_materials = models.JSONField(default=list)

    modifier = models.IntegerField(default=0)  # the GM's, to the first cast
    casts = models.PositiveIntegerField(default=0)
    # A copy of the GM's side, made when the table gets to see it.
    shown_side = models.TextField(blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name

    @property
    def is_waiting(self) -> bool:
        return self.state == self.State.WAITING

    @property
    def is_twisted(self) -> bool:
        return self.state == self.State.TWISTED

    @property
    def is_settled(self) -> bool:
        return self.state in (self.State.INTENDED, self.State.TWISTED, self.State.KNOWN)


class GmSide(models.Model):
    """The secret side has a table of its own, so that nothing a player asks for ever loads it."""

    spell = models.OneToOneField(Spell, models.CASCADE, primary_key=True, related_name="gm_side")
    text = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"The GM’s side of {self.spell}"
