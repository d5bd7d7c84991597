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
        raise Refusal(f"{form[name].label}: {errors[0]}" if name in form.fields else errors[0])
    return form.cleaned_data


def uploaded(request: HttpRequest) -> bytes:
    if "file" not in request.FILES:
        raise Refusal("Choose a file first.")
    return bytes(request.FILES.getlist("file")[0].read())


@contextmanager
def refusals_shown_on(form: forms.BaseForm, field: str | None = None) -> Iterator[None]:
    """For whole-page forms: a refusal undoes the block, and the form is shown again with the reason."""
    try:
        with transaction.atomic():
            yield
    except Refusal as refusal:
        form.add_error(field, str(refusal))


class LineField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return " ".join((super().to_python(value) or "").split())
