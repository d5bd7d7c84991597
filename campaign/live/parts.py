"""The small parts of a panel, such as one stat or one row of the party. Only those that changed are sent.

A template marks one as `<li data-part id="…">`, with the attributes in that order. People's text is escaped,
so it can't pass for a mark or for a tag.
"""

import re
from collections.abc import Callable, Container
from functools import cache
from zlib import crc32

from django.http import HttpRequest, HttpResponse

PART = re.compile(r'<(?P<tag>\w+) data-part(?:="(?P<version>\w+)")? id="(?P<id>[^"]+)"')

Handler = Callable[[HttpRequest], HttpResponse]


def version_parts(get_response: Handler) -> Handler:
    """Middleware: each part gets a checksum of its HTML, by which a page says what it already has."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.get("Content-Type", "").startswith("text/html") and b" data-part " in response.content:
            response.content = with_versions(response.content.decode())
        return response

    return middleware


def with_versions(html: str) -> str:
    def versioned(part: re.Match[str]) -> str:
        version = crc32(html[part.start() : _end_of(part)].encode())
        return f'<{part["tag"]} data-part="{version:x}" id="{part["id"]}"'

    return PART.sub(versioned, html)


def versions(html: str) -> set[str]:
    return {part["version"] for part in PART.finditer(html)}


def without(html: str, known: Container[str]) -> str:
    """Each part whose version the page already has is left empty, for the page to skip."""
    pieces, done = [], 0
    for part in PART.finditer(html):
        if part.start() >= done and part["version"] in known:
            pieces.append(html[done : part.start()])
            pieces.append('<{tag} id="{id}" data-same="{version}"></{tag}>'.format_map(part.groupdict()))
            done = _end_of(part)
    return "".join(pieces) + html[done:]


def _end_of(part: re.Match[str]) -> int:
    depth = 0
    for tag in _tags_named(part["tag"]).finditer(part.string, part.start()):
        depth += -1 if tag["closes"] else 1
        if not depth:
            return tag.end()
    raise ValueError(f"The part {part['id']} is never closed.")


@cache
def _tags_named(name: str) -> re.Pattern[str]:
    return re.compile(rf"<(?P<closes>/)?{name}[\s>]")
