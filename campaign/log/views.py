"""The log, its luck charts, and its downloads: all of it or, with `?session=3`, one night's."""

from collections.abc import Iterable
from tempfile import SpooledTemporaryFile

from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.text import slugify

from campaign.access import Viewer
from campaign.feed.kinds import Category
from campaign.feed.luck import spreads
from campaign.live.panels import render_page
from campaign.log import transcripts
from campaign.log.filters import look_back
from campaign.log.forms import FilterForm, LuckForm, SessionForm
from campaign.models import GameSession
from campaign.sessions.views import numbered
from campaign.web.decorators import page
from campaign.web.forms import cleaned

MOST_IN_MEMORY = 1024 * 1024


@page
def markdown(request: HttpRequest, viewer: Viewer) -> FileResponse:
    session = _session_in(request, viewer)
    lines = transcripts.as_markdown(viewer.campaign.name, transcripts.rows(viewer.member, session))
    return _download(lines, f"{_name(viewer, session)}.md", "text/markdown")


@page
def csv(request: HttpRequest, viewer: Viewer) -> FileResponse:
    session = _session_in(request, viewer)
    lines = transcripts.as_csv(transcripts.rows(viewer.member, session))
    return _download(lines, f"{_name(viewer, session)}.csv", "text/csv")


def _session_in(request: HttpRequest, viewer: Viewer) -> GameSession | None:
    if not (number := cleaned(SessionForm(request.GET))["session"]):
        return None
    if not number.isdecimal() or len(number) > 9:
        raise Http404
    return numbered(viewer, int(number))


def _name(viewer: Viewer, session: GameSession | None) -> str:
    part = f"session {session.number}" if session else "log"
    return slugify(f"{viewer.campaign} {part}", allow_unicode=True)


def _download(lines: Iterable[str], filename: str, kind: str) -> FileResponse:
    file = SpooledTemporaryFile(MOST_IN_MEMORY)  # noqa: SIM115 (the response closes it)
    for line in lines:  # not writelines, which may hold it all in memory before it spills
        file.write(line.encode())
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename=filename, content_type=f"{kind}; charset=utf-8")


@page
def log(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = FilterForm(request.GET)
    found = look_back(viewer.member, form.search(viewer.campaign), cleaned(form)["from"])
    context = {"found": found, "categories": tuple(Category)}
    return render_page(request, viewer, "campaign/log/log.html", context)


@page
def luck(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    everyone, whose = spreads(viewer.member), cleaned(LuckForm(request.GET))["of"]
    chosen = [each for each in everyone if each[0] == whose] or everyone
    context = {"viewer": viewer, "luck": everyone, "chosen": chosen[0] if chosen else None}
    return render(request, "campaign/log/luck.html", context)
