from itertools import chain, count
from typing import Any

from django import forms
from django.contrib.auth import authenticate, password_validation
from django.contrib.auth.forms import AuthenticationForm
from django.http import HttpRequest

from campaign.members import seats
from campaign.models import User
from campaign.models.accounts import LONGEST_NAME, fold
from campaign.web.forms import LineField, refusals_shown_on
from rules.refusal import Refusal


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
        # Through authenticate(), so that guesses count against the sign-in limit.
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
