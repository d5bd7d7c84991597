from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from campaign.access import Viewer
from campaign.web.decorators import page, query, slow_action
from campaign.web.forms import cleaned
from campaign.web.replies import go_to, plain
from characters import access
from characters.models import Character
from characters.paper import plain_text
from characters.paper.forms import PasteForm
from characters.roster import creation
from rules.readers.sheets import PlainSheet, read_sheet, write_sheet, write_versions
from rules.refusal import Refusal
from rules.sheet import Edge


@page
def as_text(request: HttpRequest, viewer: Viewer, character_id: int) -> HttpResponse:
    character = access.readable(viewer, character_id)
    text = write_sheet(plain_text.as_plain(character), character.system)
    if "download" not in request.GET:
        return render(
            request, "characters/paper/as_text.html", {"viewer": viewer, "character": character, "text": text}
        )
    response = plain(text)
    name = slugify(character.name, allow_unicode=True) or "sheet"
    response["Content-Disposition"] = content_disposition_header(True, f"{name}.txt") or ""
    return response


@page
def paste(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return render(request, "characters/paper/paste.html", {"viewer": viewer})


@query
def preview(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context: dict[str, Any] = {}
    try:
        if cleaned(PasteForm(request.POST))["text"].strip():
            understood, system = _read(request, viewer), viewer.campaign.system
            kept = replace(plain_text.as_kept(understood, system), private_notes="")
            public, tidy = write_versions([kept, understood], system)
            context = {
                "understood": understood,
                "public": public,
                "claims": plain_text.claims(understood, system),
                "tidy": tidy,
            }
    except Refusal as refusal:
        context["problem"] = str(refusal)
    return render(request, "characters/paper/preview.html", context)


def _read(request: HttpRequest, viewer: Viewer) -> PlainSheet:
    return read_sheet(cleaned(PasteForm(request.POST))["text"], viewer.campaign.system)


@slow_action(_read)
def store(request: HttpRequest, viewer: Viewer, prepared: PlainSheet) -> HttpResponse:
    return go_to(request, viewer.url_of("sheet", plain_text.store(viewer.member, prepared).pk))


@page
def print_sheet(request: HttpRequest, viewer: Viewer, character_id: int) -> HttpResponse:
    character = access.readable(viewer, character_id)
    described = [item for item in character.items.all() if item.value or item.note.strip()]
    return _printed(
        request, viewer, character, spells=character.cards, wounds=character.kept_wounds, described=described
    )


@page
def print_blank(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return _printed(request, viewer, creation.blank(viewer.campaign), blank=True)


@page
def print_cards(request: HttpRequest, viewer: Viewer, character_id: int) -> HttpResponse:
    spells = access.readable(viewer, character_id).cards
    return render(request, "characters/paper/cards.html", {"viewer": viewer, "spells": spells})


def _printed(request: HttpRequest, viewer: Viewer, character: Character, **context: Any) -> HttpResponse:
    system = character.system
    context |= {"viewer": viewer, "character": character, "system": system, "can_edit": False}
    return render(
        request, "characters/paper/sheet.html", context | {"derived": system.derive(character.sheet, Edge())}
    )
