"""What every form needs."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.db import transaction
from django.http import HttpRequest

from rules.refusal import Refusal


def cleaned(form: forms.BaseForm) -> dict[str, Any]:
    """For actions: a mistake is refused in a line of text, and the page keeps what was typed."""
    if not form.is_valid():
        name, errors = next(iter(form.errors.items()))
        label = form[name].label if name in form.fields else ""
        raise Refusal(f"{label}: {errors[0]}" if label else errors[0])
    return form.cleaned_data


class UploadForm(forms.Form):
    file = forms.FileField(
        label="", allow_empty_file=True, error_messages={"required": "Choose a file first."}
    )


def uploaded(request: HttpRequest) -> bytes:
    return bytes(cleaned(UploadForm(files=request.FILES))["file"].read())


@contextmanager
def refusals_shown_on(form: forms.BaseForm, field: str | None = None) -> Iterator[None]:
    """For whole-page forms: a refusal undoes the block, and the form is shown again with the reason."""
    try:
        with transaction.atomic():
            yield
    except Refusal as refusal:
        form.add_error(field, str(refusal))


class FlagField(forms.Field):
    """True if it was sent at all. A BooleanField won't do: `<button name="heal">` sends an empty value."""

    def clean(self, value: Any) -> bool:
        return value is not None


class TextField(forms.CharField):
    """Optional text, just as it was sent. The action that gets it decides whether it makes sense."""

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, strip=False, **options)


class LineField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return " ".join((super().to_python(value) or "").split())
