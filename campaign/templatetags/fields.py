"""Fields that are edited in place. Each saves to the nearest `data-save`; see static/js/fields.js."""

from django import template
from django.db.models import Model
from django.template import Context
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag(takes_context=True)
def number(context: Context, owner: Model, name: str, value: object, label: str) -> SafeString:
    if not context["can_edit"]:
        return format_html("<span>{}</span>", value)
    # A phone's number pad has no minus sign.
    pad = "text" if str(value).startswith(("+", "−")) else "numeric"
    return format_html(
        '<input class="field number" id="{}" name="{}" value="{}" aria-label="{}" size="{}" inputmode="{}" '
        'autocomplete="off">',
        _id(owner, name),
        name,
        value,
        label,
        len(str(value)),
        pad,
    )


@register.simple_tag(takes_context=True)
def line(context: Context, owner: Model, name: str, value: str, label: str, hint: str = "") -> SafeString:
    if not context["can_edit"]:
        return format_html("<span>{}</span>", value)
    return _textarea("line", owner, name, value, label, hint)


@register.simple_tag(takes_context=True)
def prose(context: Context, owner: Model, name: str, value: str, label: str, hint: str = "") -> SafeString:
    if not context["can_edit"]:
        return format_html('<p class="prose">{}</p>', value)
    return _textarea("prose", owner, name, value, label, hint)


def _textarea(kind: str, owner: Model, name: str, value: str, label: str, hint: str) -> SafeString:
    # Browsers drop one newline after the opening tag, so the text keeps any of its own.
    return format_html(
        '<textarea class="field {}" id="{}" name="{}" aria-label="{}" placeholder="{}" rows="{}" '
        'autocomplete="off">\n{}</textarea>',
        kind,
        _id(owner, name),
        name,
        label,
        hint,
        1 if kind == "line" else 3,
        value,
    )


def _id(owner: Model, name: str) -> str:
    return f"{owner._meta.model_name}-{owner.pk}-{name}"
