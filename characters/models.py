from dataclasses import asdict
from functools import cached_property

from django.db import models

from campaign.models import Campaign, Member
from rules import gear
from rules.gear import Gear
from rules.sheet import Sheet
from rules.system import RuleSystem


class Character(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="characters")
    player = models.ForeignKey(Member, models.RESTRICT, related_name="characters")
    put_away_at = models.DateTimeField(null=True)

    name = models.CharField(max_length=60)
    description = models.CharField(max_length=200, blank=True)
    level = models.PositiveIntegerField(default=1)
    xp = models.PositiveIntegerField(default=0)
    hp = models.PositiveIntegerField()
    max_hp = models.PositiveIntegerField()
    gold = models.PositiveIntegerField(default=0)
    stats = models.JSONField(default=dict)
    skills = models.JSONField(default=dict)
    words = models.JSONField(default=list)
    notes = models.TextField(blank=True)
    private_notes = models.TextField(blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name

    @property
    def system(self) -> RuleSystem:
        return self.campaign.system

    @property
    def topic(self) -> str:
        return f"character-{self.pk}"

    @property
    def sheet(self) -> Sheet:
        return Sheet(self.hp, self.max_hp, self.stats, self.skills, self.gear)

    @cached_property
    def gear(self) -> tuple[Gear, ...]:
        return tuple(item.as_gear() for item in self.items.all())

    def forget_gear(self) -> None:
        self.__dict__.pop("gear", None)


class Item(models.Model):
    character = models.ForeignKey(Character, models.CASCADE, related_name="items")
    name = models.CharField(max_length=gear.LONGEST_NAME)
    kind = models.CharField(max_length=20, default=gear.PLAIN)
    quantity = models.PositiveIntegerField(default=1)
    slots = models.PositiveIntegerField(default=1)
    damage = models.CharField(max_length=40, blank=True)
    value = models.PositiveIntegerField(default=0)
    note = models.TextField(blank=True)

    zone = models.CharField(max_length=20, default=gear.NOT_CARRIED)
    inside = models.ForeignKey("self", models.RESTRICT, null=True, related_name="contents")
    position = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["position", "pk"]

    def __str__(self) -> str:
        return self.name

    def as_gear(self) -> Gear:
        return Gear(
            self.name,
            self.kind,
            self.quantity,
            self.slots,
            self.damage,
            self.value,
            self.zone,
            self.inside_id,
            self.pk,
        )

    def become(self, gear: Gear) -> None:
        for name, value in asdict(gear).items():
            setattr(self, "inside_id" if name == "inside" else name, value)


class Spell(models.Model):
    """The player's side of a spell card, and all about the card that the party may know."""

    class State(models.TextChoices):
        WAITING = "waiting", "With the GM"
        SEALED = "sealed", "Untested"
        INTENDED = "intended", "As intended"
        TWISTED = "twisted", "Twisted"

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

    price = models.PositiveIntegerField()
    terms = models.CharField(max_length=10, choices=Terms)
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
        return self.state in (self.State.INTENDED, self.State.TWISTED)


class GmSide(models.Model):
    """The secret side has a table of its own, so that nothing a player asks for ever loads it."""

    spell = models.OneToOneField(Spell, models.CASCADE, primary_key=True, related_name="gm_side")
    text = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"The GM’s side of {self.spell}"
