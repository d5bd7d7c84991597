from django import forms

from campaign.accounts.forms import name_field
from campaign.models import Role
from campaign.web.forms import FlagField, TextField


class JoinForm(forms.Form):
    name = name_field(help_text="What your friends call you. Your character gets a name of their own.")


class NextStepForm(forms.Form):
    build = FlagField()  # build a character step by step, instead of having one rolled


class RoleForm(forms.Form):
    role = forms.TypedChoiceField(choices=Role.choices, coerce=Role)


class ClaimForm(forms.Form):
    seat = TextField()


class GrantForm(forms.Form):
    grant = FlagField()
