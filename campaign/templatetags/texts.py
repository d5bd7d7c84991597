"""Long texts: as they read, and the way to their earlier versions."""

from django import template
from django.template import Context
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaign.access import Viewer
from campaign.journal import page_links
from campaign.models import Page
from campaign.templatetags.table import opens_dialog
from campaign.text import links

register = template.Library()
register.filter(links.labels_only)


@register.simple_tag
def markdown(text: str, viewer: Viewer, page: Page | None = None) -> SafeString:
    return page_links.rendered(viewer, text, page)


@register.simple_tag(takes_context=True)
def earlier_versions(context: Context, kind: str, owner: object, label: str) -> SafeString:
    return format_html(
        '<button type="button" class="link earlier" {} hx-get="{}">'
        'Earlier versions<span class="unseen"> of {}</span></button>',
        opens_dialog(),
        reverse("versions", args=[context["viewer"].table, kind, owner]),
        label,
    )
