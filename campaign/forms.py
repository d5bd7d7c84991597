from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.contrib.auth import authenticate, password_validation
from django.contrib.auth.forms import AuthenticationForm
from django.db import transaction
from django.http import HttpRequest

from campaign import seats
from campaign.models import Role, User
from campaign.models.accounts import LONGEST_NAME, fold
from rules import registry
from rules.refusal import Refusal

LONGEST_LINE = 2000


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


def name_field(help_text: str = "") -> LineField:
    widget = forms.TextInput({"autocomplete": "username", "autofocus": True})
    return LineField(label="Your name", max_length=LONGEST_NAME, widget=widget, help_text=help_text)


def new_password_field(label: str) -> forms.CharField:
    return forms.CharField(
        label=label,
        strip=False,
        max_length=200,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        validators=[password_validation.validate_password],
        help_text="At least 8 characters.",
    )


class NameForm(forms.Form):
    name = LineField(label="Your name", max_length=LONGEST_NAME, help_text="It changes at your tables too.")

    def apply(self, user: User) -> None:
        """A user who has a password signs in with their name."""
        user.name = self.cleaned_data["name"]
        user.username = fold(user.name) if user.has_usable_password() else None
        with refusals_shown_on(self, "name"):
            if user.username and User.objects.filter(username=user.username).exclude(pk=user.pk).exists():
                raise Refusal("That name is taken. If it’s yours, sign in with it. If not, add an initial.")
            user.save()
            self.rename_seats(user)

    def rename_seats(self, user: User) -> None:
        seats.rename(user)


class CredentialsForm(NameForm):
    """A name and a password, for a new account or for a guest who wants to keep theirs."""

    name = name_field(help_text="You sign in with this.")
    password = new_password_field("Password")

    def apply(self, user: User) -> None:
        # Hashing is slow on purpose, so it happens before the database is locked.
        user.set_password(self.cleaned_data["password"])
        super().apply(user)

    def rename_seats(self, user: User) -> None:
        """A name to sign in with needn't be what friends call them."""


class PasswordForm(forms.Form):
    current = forms.CharField(
        label="Current password",
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )
    new = new_password_field("New password")

    def __init__(self, request: HttpRequest, data: Any) -> None:
        super().__init__(data)
        self.request = request

    def apply(self, user: User) -> None:
        # Through the usual door, so that guesses count against the sign-in limit.
        if authenticate(self.request, username=user.username, password=self.cleaned_data["current"]):
            user.set_password(self.cleaned_data["new"])
            user.save()
        else:
            self.add_error("current", "That isn’t your password.")


class SignInForm(AuthenticationForm):
    username = name_field()
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": "That name and password don’t match.",
    }


class CampaignForm(forms.Form):
    name = LineField(label="Campaign name", max_length=80, widget=forms.TextInput({"autofocus": True}))
    system_key = forms.ChoiceField(
        label="Rule system",
        choices=[(key, f"{system.name}. {system.summary}") for key, system in registry.SYSTEMS.items()],
        initial=next(iter(registry.SYSTEMS)),
        widget=forms.RadioSelect,
    )


class JoinForm(forms.Form):
    name = name_field(help_text="What your friends call you. Your character gets a name of their own.")


class RoleForm(forms.Form):
    role = forms.TypedChoiceField(choices=Role.choices, coerce=Role)


class SayForm(forms.Form):
    line = forms.CharField(label="Message", max_length=LONGEST_LINE)
