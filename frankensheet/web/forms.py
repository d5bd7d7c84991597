from django import forms

from frankensheet import demos


class DemoForm(forms.Form):
    system = forms.ChoiceField(
        label="",
        choices=[(key, key) for key in demos.STORIES],
        required=False,
        error_messages={"invalid_choice": "There is no demo for that rule system."},
    )
