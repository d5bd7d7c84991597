"""Rows that pages show. Saving or deleting one says which live panels may be out of date."""

from collections.abc import Collection
from typing import Any

from django.db import models
from django.dispatch import Signal

from campaign.live.topics import CAMPAIGN

row_changed = Signal()  # with campaign_id and topics


class Shown(models.Model):
    """`QuerySet.update`, `delete` and `bulk_create` bypass this, so call `announce` after those."""

    class Meta:
        abstract = True

    def save(self, **options: Any) -> None:
        super().save(**options)
        self.announce(options.get("update_fields"))

    def delete(self, *arguments: Any, **options: Any) -> Any:
        self.announce()
        return super().delete(*arguments, **options)

    def announce(self, columns: Collection[str] | None = None) -> None:
        row_changed.send(type(self), campaign_id=self.shown_in(), topics=self.topics(columns))

    def shown_in(self) -> int:
        """The id of its campaign."""
        return int(self.serializable_value("campaign"))

    def topics(self, columns: Collection[str] | None) -> set[str]:
        """Of the panels that show these columns or, with None, any. Too many costs only time."""
        return {CAMPAIGN}
