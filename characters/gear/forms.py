from django import forms

from campaign.web.forms import TextField


class AddForm(forms.Form):
    line = TextField()
    zone = TextField()


class MoveForm(forms.Form):
    """One step up or down its list, onto a like stack, or into a zone."""

    shift = TextField()
    stack = forms.IntegerField(required=False)
    zone = TextField()
    before = forms.IntegerField(required=False)
