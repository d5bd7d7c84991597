from django import forms

from campaign.accounts.forms import name_field
from campaign.models import Role


class JoinForm(forms.Form):
    name = name_field(help_text="What your friends call you. Your character gets a name of their own.")


class RoleForm(forms.Form):
    role = forms.TypedChoiceField(choices=Role.choices, coerce=Role)
