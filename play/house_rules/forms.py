from django import forms

from campaign.web.forms import TextField


class ResetForm(forms.Form):
    rule = TextField()
