"""Downloading the log: all of it or, with `?session=3`, one night's."""

from collections.abc import Iterable
from tempfile import SpooledTemporaryFile

from django.http import FileResponse, Http404, HttpRequest
from django.utils.text import slugify

from campaign import transcripts
from campaign.access import Viewer, page
from campaign.models import GameSession
from campaign.views.sessions import numbered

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
    if not (number := request.GET.get("session", "").strip()):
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
