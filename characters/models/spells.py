from collections.abc import Collection

from django.db import models
from django.utils import timezone

from campaign.live.topics import (
    DESK,
)
from campaign.models.history import Line, Tracked, Values
from campaign.models.shown import Shown
from characters.models.sheets import Character


class Spell(Tracked):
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
        IMPORTED = "imported", "from an imported sheet"
        WAIVED = "waived", "price waived"

    character = models.ForeignKey(Character, models.CASCADE, related_name="spells")
    name = models.CharField(max_length=80)
    intent = models.TextField()
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    created_at = models.DateTimeField(default=timezone.now)

    price = models.PositiveIntegerField(default=0)
    terms = models.CharField(max_length=10, choices=Terms, default=Terms.WAIVED)
    paid_gold = models.PositiveIntegerField(default=0)
    paid_materials = models.JSONField(default=list)

    modifier = models.IntegerField(default=0)  # the GM's, to the first cast
    casts = models.PositiveIntegerField(default=0)
    # A copy of the GM's side, made when the table gets to see it.
    shown_side = models.TextField(blank=True)

    campaign_path = "character__campaign"

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name

    def describe(self, before: Values | None, after: Values | None) -> list[Line]:
        if before is None or after is None:
            text = f"{'Added' if after else 'Removed'} the spell {self}"
        elif "state" in after:
            text = f"{self}: {self.get_state_display().lower()}"
        else:
            text = f"Reworded {self}" if "intent" in after else f"Cast {self}" if "casts" in after else ""
        return [Line(self.character.uid, text)] if text else []

    @property
    def face_up(self) -> str:
        """The side that is the spell."""
        return self.shown_side if self.is_twisted else self.intent

    @property
    def is_waiting(self) -> bool:
        return self.state == self.State.WAITING

    @property
    def is_twisted(self) -> bool:
        return self.state == self.State.TWISTED

    @property
    def is_settled(self) -> bool:
        return self.state in (self.State.INTENDED, self.State.TWISTED, self.State.KNOWN)

    def shown_in(self) -> int:
        return self.character.campaign_id

    def topics(self, columns: Collection[str] | None) -> set[str]:
        return {self.character.topic, DESK}


class GmSide(Shown):
    """The secret side has a table of its own, so that nothing a player asks for ever loads it."""

    spell = models.OneToOneField(Spell, models.CASCADE, primary_key=True, related_name="gm_side")
    text = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"The GM’s side of {self.spell}"

    def shown_in(self) -> int:
        return self.spell.shown_in()

    def topics(self, columns: Collection[str] | None) -> set[str]:
        return {DESK}
