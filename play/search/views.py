from django.http import HttpRequest, HttpResponse

from campaign.access import Viewer
from campaign.live.panels import render_page
from campaign.log.filters import search_words
from campaign.web.decorators import page
from campaign.web.forms import cleaned
from play.search.finding import search
from play.search.forms import SearchForm


@page
def results(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    sent = cleaned(SearchForm(request.GET))
    words = search_words(sent["q"])
    found = search(viewer, words, sent["place"], sent["skip"] or 0) if words else None
    return render_page(request, viewer, "play/search/search.html", {"found": found})
