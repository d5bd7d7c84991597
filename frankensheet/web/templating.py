"""The template engine, and every name that a template may use without being given it."""

import re
from collections.abc import MutableMapping
from functools import cache
from typing import Any

import jinja2
from django.template import defaultfilters
from django.template.backends.jinja2 import Jinja2, Template
from django.templatetags.static import static
from jinja2.ext import Extension

import characters.panels
import play.encounters.panels
from campaign.access import url
from campaign.display import addresses, numbers, pages
from campaign.feed import drawing
from campaign.journal import page_links
from campaign.live.panels import panel
from campaign.log import charts
from campaign.sessions import game_sessions
from campaign.text import links
from characters.paper import printing
from play.archive import layout
from play.party import prompts
from rules import dice

GLOBALS = {
    "url": url,
    "querystring": addresses.querystring,
    "seen_by": addresses.seen_by,
    "static": cache(static),
    "panel": panel,
    "embed": pages.embed,
    "opens_dialog": pages.OPENS_DIALOG,
    "once_key": pages.once_key,
    "system_template": pages.system_template,
    "players": pages.players,
    "current_session": game_sessions.current,
    "feed_page": drawing.feed_page,
    "render_entries": drawing.render_entries,
    "dice_tray": dice.SHAPES,
    "markdown": page_links.rendered,
    "plotted": charts.plotted,
    "fitted": printing.fitted,
    "cast_list": characters.panels.cast_list,
    "stash_context": characters.panels.stash,
    "fight_context": play.encounters.panels.fight,
    "encounter_context": play.encounters.panels.encounter,
    "prompts_context": prompts.gather,
    "largest_export": layout.MOST_BYTES,
}

FILTERS = {
    "commas": numbers.commas,
    "signed": dice.signed,
    "percent": numbers.percent,
    "odds": numbers.odds,
    "die": numbers.die,
    "shape": numbers.shape,
    "as_die": numbers.as_die,
    "as_dice": numbers.as_dice,
    "field_id": pages.field_id,
    "runs_of": pages.runs_of,
    "all": all,
    "labels_only": links.labels_only,
    "crispy": pages.crispy,
    "crispy_field": pages.crispy_field,
    "capfirst": defaultfilters.capfirst,
    "floatformat": defaultfilters.floatformat,
    "linebreaksbr": defaultfilters.linebreaksbr,
    "pluralize": defaultfilters.pluralize,
    "truncatechars": defaultfilters.truncatechars,
}


class Unindent(Extension):
    """Indentation is for whoever reads the template, so a browser is sent one space of it."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^ +", " ", source)


class Environment(jinja2.Environment):
    def __init__(self, **options: Any) -> None:
        # A missing value is blank, and so are its attributes: `roll.verdict.tone` needs no `if`.
        options["undefined"] = jinja2.ChainableUndefined
        super().__init__(trim_blocks=True, lstrip_blocks=True, extensions=[Unindent], **options)
        self.globals.update(GLOBALS)
        self.filters.update(FILTERS)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        """Every render copies these, and a dict is much quicker to copy than Jinja's ChainMap."""
        return {**self.globals, **(d or {})}


class Block:
    """One block of a template. Nothing outside it runs, so it imports the macros that it calls."""

    def __init__(self, template: jinja2.Template, name: str) -> None:
        self.template, self.name, self.filename = template, name, template.filename

    def render(self, context: dict[str, Any]) -> str:
        return "".join(self.template.blocks[self.name](self.template.new_context(context)))


class Templates(Jinja2):
    """Django's Jinja2 backend, in which "page.html#panel" names the `panel` block of page.html."""

    def get_template(self, template_name: str) -> Template:
        name, _, block = template_name.partition("#")
        if block:
            return Template(Block(self.env.get_template(name), block), self)  # type: ignore[arg-type]
        return super().get_template(name)
