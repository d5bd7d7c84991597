from django import forms

from campaign.web.forms import FlagField, TextField


class ConnectForm(forms.Form):
    address = TextField()


class MirrorForm(forms.Form):
    category = TextField()
    mirrored = FlagField()
