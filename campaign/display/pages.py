"""Small things that any page may need."""

from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter
from typing import Any
from urllib.parse import quote

from crispy_forms.templatetags.crispy_forms_filters import as_crispy_field, as_crispy_form
from django.db.models import Model, QuerySet
from django.forms import BaseForm, BoundField
from django.template.loader import render_to_string
from markupsafe import Markup

from campaign.models import Campaign, Member, Role
from campaign.models.accounts import new_token
from rules.rule_set import RuleSystem

OPENS_DIALOG = Markup('hx-target="#dialog-body" hx-swap="innerHTML" aria-haspopup="dialog"')


def embed(template: str, context: dict[str, Any]) -> Markup:
    """A panel that has a view of its own, drawn inside a page with the same context as that view."""
    return Markup(render_to_string(template, context))


def crispy(form: BaseForm) -> Markup:
    return Markup(as_crispy_form(form))


def crispy_field(field: BoundField) -> Markup:
    return Markup(as_crispy_field(field))


def system_template(system: RuleSystem, name: str) -> str:
    return f"systems/{system.key}/{name}.html"


def once_key() -> Markup:
    """Makes a whole-page form safe to send twice."""
    return Markup('<input type="hidden" name="key" value="{}">').format(new_token())


def field_id(owner: Model, name: str) -> str:
    # The uid where there is one: ids that count up would show how many secret pages there are.
    return f"{owner._meta.model_name}-{getattr(owner, 'uid', owner.pk)}-{quote(name)}"


def players(campaign: Campaign) -> QuerySet[Member]:
    return campaign.seated().filter(role=Role.PLAYER)


def runs_of(items: Iterable[Any], attribute: str) -> list[tuple[Any, list[Any]]]:
    """Neighbours that share a value, grouped. Jinja's `groupby` would sort them first."""
    return [(value, list(run)) for value, run in groupby(items, attrgetter(attribute))]
