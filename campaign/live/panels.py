from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from markupsafe import Markup, escape

from campaign.access import Viewer


def panel(topics: str, url: str) -> Markup:
    """Attributes for an element that fetches `url` again when one of these space-separated topics changes."""
    return Markup(
        f'data-topics="{escape(topics)}" hx-get="{escape(url)}" '
        'hx-trigger="refresh" hx-swap="innerMorph" hx-sync="this:queue last"'
    )


def render_page(request: HttpRequest, viewer: Viewer, template: str, context: dict[str, Any]) -> HttpResponse:
    """The whole page or, when its live panel fetches itself again, the template's `panel` block alone."""
    name = f"{template}#panel" if getattr(request, "htmx", False) else template
    return render(request, name, {"viewer": viewer, **context})
