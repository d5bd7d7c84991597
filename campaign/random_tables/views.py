from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from campaign.access import Viewer
from campaign.feed import chat
from campaign.live.panels import render_page
from campaign.random_tables import library
from campaign.web.decorators import gm_action, gm_page, gm_query, gm_slow_action
from campaign.web.edits import MODIFIER, clean
from campaign.web.forms import LineField
from campaign.web.replies import go_to
from rules import dice
from rules.random_tables.table import Table, write_table
from rules.readers.tables import read_table
from rules.refusal import Refusal

TITLE = LineField(label="Name", max_length=80, required=False)


@gm_page
def listing(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context = {"tables": library.listed(viewer.campaign), "deleted": library.deleted(viewer.campaign)}
    return render_page(request, viewer, "tables/tables.html", context)


@gm_page
def pick(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return render(request, "tables/pick.html", {"viewer": viewer, "tables": library.listed(viewer.campaign)})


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
    return render(request, "tables/editor.html", context)


@gm_query
def preview(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context: dict[str, Any] = {}
    try:
        if request.POST.get("text", "").strip():
            context["table"] = _typed(request)
    except Refusal as refusal:
        context["problem"] = str(refusal)
    return render(request, "tables/editor.html#preview", context)


def _read(request: HttpRequest, viewer: Viewer) -> Table:
    return _typed(request)


@gm_slow_action(_read)
def save(request: HttpRequest, viewer: Viewer, prepared: Table) -> HttpResponse:
    library.save(viewer.member, prepared, request.POST.get("replacing", ""), request.POST.get("base", ""))
    return go_to(request, reverse("tables", args=[viewer.table]))


@gm_action
def roll(request: HttpRequest, viewer: Viewer, key: str) -> None:
    seen_by = "gm" if "in_secret" in request.POST else request.POST.get("to", "")
    privacy = chat.privacy_for(viewer.member, seen_by)
    modifier = clean(MODIFIER, request.POST.get("modifier", "")) or 0
    library.roll(viewer.member, key, modifier, dice.fair, privacy=privacy)


@gm_action
def delete(request: HttpRequest, viewer: Viewer, key: str) -> None:
    library.delete(viewer.member, key)


def _typed(request: HttpRequest) -> Table:
    table = read_table(request.POST.get("text", ""))
    return replace(table, title=clean(TITLE, request.POST.get("title", "")) or table.title)
