from collections.abc import Collection

from django.db import models
from django.utils import timezone

from campaign.live.topics import (
    JOURNAL,
)
from campaign.models.campaigns import Campaign, Member, new_uid
from campaign.models.shown import Shown
from campaign.text import links
from campaign.text.spelling import simplify


class Page(Shown):
    class Kind(models.TextChoices):
        QUEST = "quest", "Quest"
        PERSON = "person", "Person"
        PLACE = "place", "Place"
        NOTE = "note", "Note"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pages", db_index=False)
    uid = models.CharField(max_length=16, default=new_uid)
    author = models.ForeignKey(Member, models.RESTRICT, related_name="+")
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.NOTE)
    done = models.BooleanField(default=False)  # for a quest
    gm_only = models.BooleanField(default=False)
    deleted = models.BooleanField(default=False)
    updated_at = models.DateTimeField(default=timezone.now)  # the shared part, so that it gives nothing away
    title = models.CharField(max_length=100)
    # Folded copies for searching: SQLite ignores the case of ASCII letters only.
    words = models.TextField(blank=True)
    gm_words = models.TextField(blank=True)
    body = models.TextField(blank=True)
    gm_body = models.TextField(blank=True)
    # The labelled links in the body that players typed. The title in any other may be a secret.
    players_links = models.JSONField(default=list, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "uid"], name="one_page_for_each_uid")]
        indexes = [
            models.Index(fields=["campaign", "kind", "done", "-updated_at"], name="pages_by_kind"),
            models.Index(fields=["campaign", "id", "title"], name="pages_by_age"),
        ]

    def __str__(self) -> str:
        return self.title

    def index(self) -> None:
        self.words = simplify(f"{self.title}\n{links.labels_only(self.body)}")
        if "gm_body" not in self.get_deferred_fields():
            self.gm_words = simplify(self.gm_body)

    def topics(self, columns: Collection[str] | None) -> set[str]:
        return {JOURNAL}


class PageName(models.Model):
    """A title that a page has or once had, so that renaming it breaks no link."""

    page = models.ForeignKey(Page, models.CASCADE, related_name="names")
    folded = models.TextField(db_index=True)
    secret = models.BooleanField()  # players never knew it by this one

    def __str__(self) -> str:
        return self.folded


class Link(models.Model):
    page = models.ForeignKey(Page, models.CASCADE, related_name="links")
    folded = models.TextField(db_index=True)  # the title in the brackets
    secret = models.BooleanField()  # it is in the GM's part

    def __str__(self) -> str:
        return self.folded


class Picture(Shown):
    """A handout on a page or, with no page, a portrait."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pictures", db_index=False)
    uid = models.CharField(max_length=16, default=new_uid)
    page = models.ForeignKey(Page, models.CASCADE, null=True, related_name="pictures")
    secret = models.BooleanField(default=False)  # it is in the GM's part
    from_gm = models.BooleanField(default=False)  # so only a GM may remove it
    shown = models.BooleanField(default=False)  # it is in the feed, so everyone may see it
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()
    webp = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "uid"], name="one_picture_for_each_uid")]

    def __str__(self) -> str:
        return self.uid

    @property
    def as_told(self) -> dict[str, str | int]:
        """As a feed entry holds it."""
        return {"uid": self.uid, "width": self.width, "height": self.height}

    def topics(self, columns: Collection[str] | None) -> set[str]:
        return {JOURNAL}
