from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from markupsafe import Markup

from campaign.access import Viewer


def panel(topics: str, url: str) -> Markup:
    """Attributes for an element that is drawn again from `url` when one of these spaced topics changes."""
    return Markup('data-topics="{}" data-url="{}"').format(topics, url)


def render_page(request: HttpRequest, viewer: Viewer, template: str, context: dict[str, Any]) -> HttpResponse:
    """The whole page or, when its live panel fetches itself again, the template's `panel` block alone."""
    name = f"{template}#panel" if getattr(request, "htmx", False) else template
    return render(request, name, {"viewer": viewer, **context})
