from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaign.access import Viewer
from campaign.live.panels import render_page
from campaign.random_tables import library
from campaign.random_tables.forms import RollForm, TableForm
from campaign.web.decorators import gm_action, gm_page, gm_query, gm_slow_action
from campaign.web.forms import cleaned
from campaign.web.replies import go_to
from rules import dice
from rules.random_tables.table import Table, write_table
from rules.refusal import Refusal


@gm_page
def listing(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context = {"tables": library.listed(viewer.campaign), "deleted": library.deleted(viewer.campaign)}
    return render_page(request, viewer, "campaign/random_tables/tables.html", context)


@gm_page
def pick(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return render(
        request,
        "campaign/random_tables/pick.html",
        {"viewer": viewer, "tables": library.listed(viewer.campaign)},
    )


@gm_page
def editor(request: HttpRequest, viewer: Viewer, key: str = "") -> HttpResponse:
    context: dict[str, Any] = {"viewer": viewer, "key": key, "is_rule": key in viewer.campaign.system.tables}
    if key:
        table = library.find(viewer.campaign, key)
        context |= {
            "table": table,
            "text": write_table(replace(table, title="")),
            "base": library.fingerprint(table),
        }
    return render(request, "campaign/random_tables/editor.html", context)


@gm_query
def preview(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context: dict[str, Any] = {}
    form = TableForm(request.POST)
    try:
        if cleaned(form)["text"].strip():
            context["table"] = form.table()
    except Refusal as refusal:
        context["problem"] = str(refusal)
    return render(request, "campaign/random_tables/preview.html", context)


def _read(request: HttpRequest, viewer: Viewer) -> Table:
    return TableForm(request.POST).table()


@gm_slow_action(_read)
def save(request: HttpRequest, viewer: Viewer, prepared: Table) -> HttpResponse:
    sent = cleaned(TableForm(request.POST))
    library.save(viewer.member, prepared, sent["replacing"], sent["base"])
    return go_to(request, viewer.url_of("tables"))


@gm_action
def roll(request: HttpRequest, viewer: Viewer, key: str) -> None:
    form = RollForm(request.POST)
    modifier = cleaned(form)["modifier"] or 0
    library.roll(viewer.member, key, modifier, dice.fair, privacy=form.privacy(viewer.member))


@gm_action
def delete(request: HttpRequest, viewer: Viewer, key: str) -> None:
    library.delete(viewer.member, key)
