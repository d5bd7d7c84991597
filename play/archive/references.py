"""In an export, a row names another by its place in the file."""

from typing import Any

from django.db.models import ForeignKey

from play.archive.layout import PARTS, Part


def references(part: Part) -> dict[str, Any]:
    """The model that each of its references leads to, by column."""
    fields = {name: part.model._meta.get_field(name) for name in part.columns}
    return {name: field.related_model for name, field in fields.items() if isinstance(field, ForeignKey)}


REFERRED_TO = {model for part in PARTS for model in references(part).values()}
