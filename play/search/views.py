from django import forms
from django.http import HttpRequest, HttpResponse

from campaign.access import Viewer
from campaign.live.panels import render_page
from campaign.log.filters import search_words
from campaign.web.decorators import page
from campaign.web.forms import cleaned
from play.search.finding import PLACES, search


class ResumeForm(forms.Form):
    place = forms.ChoiceField(choices=[(name, name) for name in PLACES], required=False)
    skip = forms.IntegerField(min_value=0, max_value=10**9, required=False)


@page
def results(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    words, resume = search_words(request.GET.get("q", "")), cleaned(ResumeForm(request.GET))
    found = search(viewer, words, resume["place"], resume["skip"] or 0) if words else None
    return render_page(request, viewer, "play/search.html", {"found": found})
