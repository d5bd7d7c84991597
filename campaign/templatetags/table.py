"""Small things that any template may need. These are built in, so no template loads them."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

from django import template
from django.template import Context
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaign.access import Viewer
from campaign.models import Campaign, Member
from campaign.models.accounts import new_token
from rules import dice
from rules.sheet import Option

register = template.Library()

register.filter("signed", dice.signed)


@register.filter
def percent(chance: Fraction) -> str:
    """Rounded, but never to 0% or 100% unless that is the truth."""
    rounded = (200 * chance.numerator + chance.denominator) // (2 * chance.denominator)
    return f"{min(max(rounded, 1), 99) if 0 < chance < 1 else rounded}%"


@register.filter
def odds(option: Option) -> str:
    """The chance of success and, if there is one, of success at a cost."""
    cost = "" if option.at_a_cost is None else f", and {percent(option.at_a_cost)} at a cost"
    return percent(option.chance) + cost


@register.filter
def commas(number: int) -> str:
    return f"{number:,}".replace("-", "−")


@register.filter
def die(sides: int) -> SafeString:
    """A die that hasn't been rolled, drawn as its shape."""
    return format_html('<span class="die {}">d{}</span>', _shape(sides), sides)


@register.filter
def as_die(sides: int) -> str:
    return f"d{sides}"


@register.filter
def as_dice(sizes: Iterable[int]) -> list[str]:
    return [as_die(sides) for sides in sizes]


@register.filter
def working(parts: Iterable[Mapping[str, Any] | str]) -> SafeString:
    """A stored roll's dice, with the arithmetic between them."""
    return SafeString("".join(map(_part, parts)))


def _part(part: Mapping[str, Any] | str) -> SafeString:
    if isinstance(part, str):
        return format_html("<span>{}</span>", part)
    return format_html(
        '<span class="die {shape}{dropped}" role="img" aria-label="{name}: {face}{dropped}">{face}</span>',
        shape=_shape(part["sides"]),
        dropped="" if part["counts"] else " dropped",
        name=f"d{part['sides']}" if part["sides"] else "A die",
        face=part["face"],
    )


def _shape(sides: int) -> str:
    return f"d{sides}" if sides in dice.SHAPES else "round"


@register.simple_tag
def once_key() -> SafeString:
    """Makes a whole-page form safe to send twice."""
    return format_html('<input type="hidden" name="key" value="{}">', new_token())


@register.filter
def system_template(campaign: Campaign, name: str) -> str:
    return f"systems/{campaign.system_key}/{name}.html"


@register.filter
def seen_by(viewer: Viewer, player: Member) -> str:
    """The table, in a URL, as that player sees it."""
    return Viewer(player, onlooker=viewer.member).table


@register.simple_tag(takes_context=True)
def nav_link(context: Context, route: str, label: str) -> SafeString:
    url = reverse(route, args=[context["viewer"].table])
    current = SafeString(' aria-current="page"' if context["request"].path.startswith(url) else "")
    return format_html('<a href="{}"{}>{}</a>', url, current, label)


@register.simple_tag
def panel(*topics: str) -> SafeString:
    """Attributes for an element that fetches its `hx-get` again when one of these topics changes."""
    return format_html(
        'data-topics="{}" hx-trigger="refresh" hx-swap="innerMorph" hx-sync="this:queue last"',
        " ".join(topics),
    )


@register.simple_tag
def opens_dialog() -> SafeString:
    return SafeString('hx-target="#dialog-body" hx-swap="innerHTML" aria-haspopup="dialog"')


@register.simple_tag(takes_context=True)
def rule(context: Context, key: str) -> SafeString:
    """A house rule's value on the rules page, marked if it is the GM's or ours."""
    house_rule = context["viewer"].campaign.system.house_rules[key]
    mark = by_the_gm() if house_rule.is_changed else ours() if house_rule.ours else ""
    return format_html("<b>{}</b>{}", house_rule.current or "none", mark)


@register.simple_tag
def ours() -> SafeString:
    return SafeString('<sup class="mark" title="Not the author’s: a default of Frankensheet’s">†</sup>')


@register.simple_tag
def by_the_gm() -> SafeString:
    return SafeString('<sup class="mark" title="Your GM’s house rule">★</sup>')


@register.filter
def item(mapping: Mapping[str, Any], key: str) -> Any:
    return mapping[key]


register.filter("hiding", Viewer.hides_secrets)
