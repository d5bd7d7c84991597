from django import forms

from campaign.web.forms import TextField


class PasteForm(forms.Form):
    text = TextField()
