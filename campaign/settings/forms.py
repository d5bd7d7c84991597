from django import forms

from campaign.web.forms import FlagField, LineField
from rules import registry


class CampaignForm(forms.Form):
    name = LineField(label="Campaign name", max_length=80, widget=forms.TextInput({"autofocus": True}))
    system_key = forms.ChoiceField(
        label="Rule system",
        choices=[(key, f"{system.name}. {system.summary}") for key, system in registry.SYSTEMS.items()],
        initial=next(iter(registry.SYSTEMS)),
        widget=forms.RadioSelect,
    )


class BinForm(forms.Form):
    purge = FlagField()
