"""Editing in place: one field at a time, sent with the value that the editor started from."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest

from campaign.text.merging import merge
from campaign.web.forms import cleaned
from rules.refusal import Refusal

THOUSANDS = re.compile(r"(?<=\d)[, \u00a0](?=\d{3}\b)")


class Conflict(Exception):
    """Someone else changed the field meanwhile. The editor is shown both values, and chooses."""

    def __init__(self, theirs: object) -> None:
        self.theirs = str(theirs)


class EditForm(forms.Form):
    """Plain Fields, since they tell an empty value ("") from a missing one (None)."""

    field = forms.Field(required=False)
    value = forms.Field(required=False)
    base = forms.Field(required=False)


@dataclass(frozen=True)
class Edit:
    name: str
    typed: str
    base: str

    @classmethod
    def sent_in(cls, request: HttpRequest) -> "Edit":
        sent = cleaned(EditForm(request.POST))
        if None in sent.values():
            raise Refusal("An edit needs a field, its value and the value that it started from.")
        return cls(sent["field"], sent["value"], sent["base"])

    @property
    def is_change(self) -> bool:
        """In a field that can't be negative, "+50" or "-20" is a change and not a value."""
        return self.typed.lstrip().startswith(("+", "-", "−", "–"))

    def field_among(self, fields: Mapping[str, forms.Field]) -> forms.Field:
        if self.name not in fields:
            raise Refusal("That field isn’t here any more.")
        return fields[self.name]

    def over(self, current: object, field: forms.Field) -> Any:
        """The value to store in place of `current`."""
        if isinstance(current, int) and isinstance(field, NumberField) and field.counts and self.is_change:
            return clean(field, str(current + clean(CHANGE, self.typed)))
        value = clean(field, self.typed)
        if current not in (value, _read(field, self.base)):
            if isinstance(field, ProseField):
                return clean(field, merge(clean(field, self.base), str(current), value))
            raise Conflict(current)
        return value

    def based_on(self, current: str, field: forms.Field) -> "Edit":
        """With others' changes merged in. That can be done before the lock is taken."""
        return Edit(self.name, self.over(current, field), current)


def clean(field: forms.Field, typed: str) -> Any:
    try:
        return field.clean(typed)
    except ValidationError as error:
        raise Refusal(f"{field.label}: {error.messages[0]}") from error


def _read(field: forms.Field, text: str) -> object:
    try:
        return field.to_python(text)
    except (ValidationError, Refusal):
        return None


class NumberField(forms.IntegerField):
    """A whole number as a sheet shows one: 1,340, +2 or −1."""

    def __init__(self, label: str, lowest: int, highest: int, **options: Any) -> None:
        advice = f"Enter a whole number from {lowest:,} to {highest:,}."
        messages = dict.fromkeys(("required", "invalid", "min_value", "max_value"), advice)
        super().__init__(label=label, min_value=lowest, max_value=highest, error_messages=messages, **options)
        self.counts = lowest >= 0

    def to_python(self, value: Any) -> int | None:
        text = THOUSANDS.sub("", str(value or "").strip()).replace("−", "-").replace("–", "-")
        # Django reads "1.000" as 1, which in much of the world is a thousand.
        if "." in text or len(text) > 20:
            raise ValidationError(self.error_messages["invalid"])
        return super().to_python(re.sub(r"^([-+])\s+", r"\1", text))


class ProseField(forms.CharField):
    """Text of many lines, kept as it was typed. Two people's changes to one are put together."""

    def __init__(self, label: str, longest: int, *, required: bool = False) -> None:
        super().__init__(label=label, max_length=longest, required=required, strip=False)

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n").replace("\r", "\n")


MODIFIER = NumberField("Modifier", -99, 99, required=False)
CHANGE = NumberField("A change", -999_999_999, 999_999_999)
