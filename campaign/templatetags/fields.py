"""Fields that are edited in place. Each saves to the nearest `data-save`; see static/js/fields.js."""

from collections.abc import Iterable
from urllib.parse import quote

from django import template
from django.db.models import Model
from django.template import Context
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from rules.dice import signed
from rules.sheet import Stat

register = template.Library()


@register.simple_tag(takes_context=True)
def number(context: Context, owner: Model, name: str, value: object, label: str) -> SafeString:
    if not _is_editable(context):
        return format_html("<span>{}</span>", value)
    # A phone's number pad has no minus sign.
    pad = "text" if str(value).startswith(("+", "−")) else "numeric"
    field = format_html(
        '<input class="field number" id="{}" name="{}" value="{}" aria-label="{}" inputmode="{}" '
        'autocomplete="off">',
        _id(owner, name),
        name,
        value,
        label,
        pad,
    )
    return format_html('<span class="grows sideways" data-text="{}">{}</span>', value, field)


@register.simple_tag(takes_context=True)
def line(context: Context, owner: Model, name: str, value: str, label: str, hint: str = "") -> SafeString:
    if not _is_editable(context):
        return format_html("<span>{}</span>", value)
    return _textarea("line", owner, name, value, label, hint)


@register.simple_tag(takes_context=True)
def prose(context: Context, owner: Model, name: str, value: str, label: str, hint: str = "") -> SafeString:
    if not _is_editable(context):
        return format_html('<p class="prose">{}</p>', value)
    return _textarea("prose", owner, name, value, label, hint)


@register.simple_tag(takes_context=True)
def text_block(context: Context, owner: Model, name: str, value: str, label: str) -> SafeString:
    """Many lines that only make sense whole, so they are saved on leaving the field and not while typing."""
    return _textarea("block", owner, name, value, label, "")


@register.simple_tag(takes_context=True)
def stat(context: Context, owner: Model, name: str, value: int, stat: Stat) -> SafeString:
    if stat.states:
        return choice(context, owner, name, stat.states[value], stat.label, stat.states)
    return number(context, owner, name, signed(value) if stat.lowest < 0 else value, stat.label)


@register.simple_tag(takes_context=True)
def choice(
    context: Context, owner: Model, name: str, value: str, label: str, choices: Iterable[str]
) -> SafeString:
    if not _is_editable(context):
        return format_html("<span>{}</span>", value)
    options = format_html_join(
        "", '<option value="{0}"{1}>{0}</option>', ((text, " selected" * (text == value)) for text in choices)
    )
    return format_html(
        '<select class="field" id="{}" name="{}" aria-label="{}">{}</select>',
        _id(owner, name),
        name,
        label,
        options,
    )


def _textarea(kind: str, owner: Model, name: str, value: str, label: str, hint: str) -> SafeString:
    # Browsers drop one newline after the opening tag, so the text keeps any of its own.
    field = format_html(
        '<textarea class="field {}" id="{}" name="{}" aria-label="{}" placeholder="{}" '
        'autocomplete="off">\n{}</textarea>',
        kind,
        _id(owner, name),
        name,
        label,
        hint,
        value,
    )
    return format_html('<span class="grows" data-text="{}">{}</span>', value or hint, field)


def _id(owner: Model, name: str) -> str:
    # A counting id would show how many secret pages there are.
    return f"{owner._meta.model_name}-{getattr(owner, 'uid', owner.pk)}-{quote(name)}"


def _is_editable(context: Context) -> bool:
    return bool(context["can_edit"]) and not context["viewer"].onlooker
