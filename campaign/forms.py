from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, count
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


def is_visible(name: str) -> None:
    if not fold(name):
        raise forms.ValidationError("A name needs at least one character that can be seen.")


class NameField(LineField):
    default_validators = [is_visible]

    def __init__(self, label: str = "Your name", **options: Any) -> None:
        super().__init__(label=label, max_length=LONGEST_NAME, **options)


def name_field(help_text: str = "") -> NameField:
    return NameField(
        widget=forms.TextInput({"autocomplete": "username", "autofocus": True}), help_text=help_text
    )


def free_sign_in_name(name: str) -> str:
    """The name itself or, if someone signs in with that, the name and a number."""
    numbered = (f"{name[: LONGEST_NAME - 5]} {number}" for number in count(2))
    return next(
        each for each in chain([name], numbered) if not User.objects.filter(username=fold(each)).exists()
    )


def _take_sign_in_name(user: User, name: str) -> None:
    if User.objects.filter(username=fold(name)).exclude(pk=user.pk).exists():
        if user.pk is None:
            raise Refusal("That name is taken. If it’s yours, sign in with it. If not, add an initial.")
        raise Refusal(
            f"Another account signs in as {name}. Choose another, such as “{free_sign_in_name(name)}”. "
            "Your name at the table needn’t change."
        )
    user.username = fold(name)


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
    name = NameField(help_text="What your tables call you.")
    username = NameField("Sign-in name", required=False, help_text="It changes only if you change it here.")

    def __init__(self, user: User, data: Any) -> None:
        super().__init__(data, initial={"name": user.name, "username": user.username}, auto_id="new-%s")
        if user.is_guest:
            del self.fields["username"]

    def apply(self, user: User) -> None:
        with refusals_shown_on(self):
            if self.cleaned_data.get("username") and "username" in self.changed_data:
                _take_sign_in_name(user, self.cleaned_data["username"])
            user.name = self.cleaned_data["name"]
            user.save(update_fields=["name", "username"])
            seats.rename(user)


class CredentialsForm(forms.Form):
    """A name and a password, for a new account or for a guest who wants to keep theirs."""

    name = name_field(help_text="You sign in with this.")
    password = new_password_field("Password")

    def apply(self, user: User) -> None:
        # Hashing is slow on purpose, so it happens before the database is locked.
        user.set_password(self.cleaned_data["password"])
        with refusals_shown_on(self, "name"):
            _take_sign_in_name(user, self.cleaned_data["name"])
            # A guest keeps the name that their friends know.
            user.name = user.name or self.cleaned_data["name"]
            user.save()
            seats.announce_password(user)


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
