from django import forms

from campaign.web.forms import TextField
from play.search.finding import PLACES


class SearchForm(forms.Form):
    q = TextField()
    place = forms.ChoiceField(choices=[(name, name) for name in PLACES], required=False)
    skip = forms.IntegerField(min_value=0, max_value=10**9, required=False)
