"""Rows that keep a history. While an action is being recorded, each save and deletion is noted as a step."""

from contextvars import ContextVar
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache
from typing import Any, ClassVar, Self

from django.db import models
from django.utils import timezone

from campaign.models.campaigns import Campaign, Member, new_uid
from campaign.models.shown import Shown

# By column, or by "column.key" inside a JSON object. None for a row that isn't there.
Values = dict[str, Any]


class Readers(IntEnum):
    PARTY = 0
    KEEPERS = 1  # the character's player and the GMs
    GMS = 2


@dataclass(frozen=True)
class Line:
    subject: str  # the uid of whoever's history it goes in
    text: str
    readers: Readers = Readers.PARTY


@dataclass
class Recording:
    steps: list[dict[str, Any]] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    news: str = ""  # what the table was told of it
    news_entry: str = ""  # and the uid of the entry that told it
    replacement: str = ""  # the uid of an entry that it posted in place of another
    undoable: bool = False
    uids: dict[tuple[type[models.Model], int], str | None] = field(default_factory=dict)  # looked up so far


recording: ContextVar[Recording | None] = ContextVar("recording", default=None)


class Change(models.Model):
    """One line of a history. The lines of one action share a uid, and the first holds its steps."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="changes", db_index=False)
    uid = models.CharField(max_length=16)
    member = models.ForeignKey(Member, models.RESTRICT, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    subject = models.CharField(max_length=16)
    readers = models.PositiveSmallIntegerField()
    text = models.TextField()
    news = models.TextField(blank=True)
    news_entry = models.CharField(max_length=16, blank=True)
    replacement = models.CharField(max_length=16, blank=True)
    undoable = models.BooleanField()
    undone = models.BooleanField(default=False)
    steps = models.JSONField(default=list)

    class Meta:
        indexes = [
            models.Index(fields=["campaign", "subject", "id"], name="changes_by_subject"),
            models.Index(fields=["campaign", "uid"], name="changes_by_uid"),
        ]

    def __str__(self) -> str:
        return self.text

    @property
    def summary(self) -> str:
        """Of the whole action: as the table was told it, if it has an entry of its own."""
        return self.news if self.news and not self.replacement else self.text


class Tracked(Shown):
    # What browsers, the feed and histories know it by. Counting ids would give secrets away.
    uid = models.CharField(max_length=16, default=new_uid, db_index=True)

    # How to get from a row to its campaign.
    campaign_path: ClassVar[str] = "campaign"
    _noted: Values | None = None

    class Meta:
        abstract = True

    def save(self, **options: Any) -> None:
        super().save(**options)
        if recording.get():
            self._note(self.values(), options.get("update_fields"))

    def delete(self, *arguments: Any, **options: Any) -> Any:
        self._note(None, None)
        return super().delete(*arguments, **options)

    @classmethod
    def from_db(cls, *arguments: Any, **options: Any) -> Self:
        row = super().from_db(*arguments, **options)
        if recording.get():
            row._noted = row.values()
        return row

    @classmethod
    @cache
    def tracked_columns(cls) -> "list[models.Field[Any, Any]]":
        return [
            each
            for each in cls._meta.concrete_fields
            if each.name not in ("id", "uid", "campaign", "created_at")
        ]

    def values(self) -> Values:
        found: Values = {}
        for column in self.tracked_columns():
            if column.attname not in self.__dict__:
                continue  # deferred
            value = getattr(self, column.attname)
            if isinstance(value, dict):
                found |= {f"{column.name}.{key}": inner for key, inner in value.items()}
            else:
                found[column.name] = list(value) if isinstance(value, list) else value
        return found

    def describe(self, before: Values | None, after: Values | None) -> list[Line]:
        """In words. Each has only what changed, unless the other is None."""
        raise NotImplementedError

    def _note(self, after: Values | None, columns: list[str] | None) -> None:
        if not (current := recording.get()):
            return
        before, self._noted = self._noted, after
        if before is not None and after is not None:
            keys = [key for key in before | after if before.get(key) != after.get(key)]
            keys = [key for key in keys if not columns or key.partition(".")[0] in columns]
            if not keys:
                return
            before, after = {key: before.get(key) for key in keys}, {key: after.get(key) for key in keys}
        before, after = self.portable(before), self.portable(after)
        current.steps.append(
            {"model": self._meta.label_lower, "uid": self.uid, "before": before, "after": after}
        )
        current.lines += self.describe(before, after)

    def portable(self, values: Values | None) -> Values | None:
        """With other rows named by their uids, which outlast a deletion and an export."""
        if values is None:
            return None
        named = dict(values)
        for column in self._meta.concrete_fields:
            if isinstance(column, models.ForeignKey) and values.get(column.name):
                named[column.name] = _uid_of(column.related_model, values[column.name])
        return named


def _uid_of(model: type[models.Model], pk: int) -> str | None:
    current = recording.get() or Recording()
    if (model, pk) not in current.uids:
        current.uids[model, pk] = model._default_manager.filter(pk=pk).values_list("uid", flat=True).first()
    return current.uids[model, pk]
