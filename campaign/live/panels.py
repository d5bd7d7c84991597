from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaign.access import Viewer


def render_page(request: HttpRequest, viewer: Viewer, template: str, context: dict[str, Any]) -> HttpResponse:
    """The whole page or, when its live panel fetches itself again, the template's `panel` partial alone."""
    name = f"{template}#panel" if getattr(request, "htmx", False) else template
    return render(request, name, {"viewer": viewer, **context})
