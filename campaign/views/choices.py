"""Choices that a browser keeps in cookies. Safari drops one after a week, unless the server set it."""

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaign.forms import cleaned
from campaign.replies import done


class ChoiceForm(forms.Form):
    name = forms.RegexField(r"\Afrankensheet_(hide_secrets|seen_by_[0-9]{1,12})\Z")
    value = forms.SlugField(max_length=20)


@require_POST
def remember(request: HttpRequest) -> HttpResponse:
    choice, response = cleaned(ChoiceForm(request.POST)), done()
    response.set_cookie(choice["name"], choice["value"], settings.SESSION_COOKIE_AGE, samesite="Lax")
    return response
