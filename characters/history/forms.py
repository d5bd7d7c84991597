from django import forms


class OlderForm(forms.Form):
    before = forms.Field(required=False)  # None for the whole dialog, "" for its newest lines alone
