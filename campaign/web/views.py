"""Small requests that belong to no one feature."""

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaign.access import Viewer
from campaign.text import uploads
from campaign.web.decorators import query
from campaign.web.forms import cleaned, uploaded
from campaign.web.replies import done, plain


class ChoiceForm(forms.Form):
    name = forms.RegexField(r"\Afrankensheet_(hide_secrets|seen_by_[0-9]{1,12})\Z")
    value = forms.SlugField(max_length=20)


@require_POST
def remember(request: HttpRequest) -> HttpResponse:
    """Keeps a choice in a cookie. Safari drops one after a week, unless the server set it."""
    choice, response = cleaned(ChoiceForm(request.POST)), done()
    response.set_cookie(choice["name"], choice["value"], settings.SESSION_COOKIE_AGE, samesite="Lax")
    return response


@query
def as_text(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """A file's text, for an editor to show."""
    return plain(uploads.decode(uploaded(request)))
