"""The log as a file, holding what one member may see. It is read and written a chunk at a time."""

import csv
import io
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime

from campaign.feed import kinds, reading, wording
from campaign.models import GameSession, Member
from campaign.text.escaping import as_line, as_text

CHUNK = 500
COLUMNS = ("Time (UTC)", "Session", "Kind", "Speaker", "Text", "Details", "Privacy")
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
HAS_SECRETS = "Has details for the GM only"
REVEALED = "Rolled in private, and revealed by the GM"


@dataclass(frozen=True)
class Row:
    time: datetime
    session: GameSession | None
    category: str
    speaker: str
    text: str
    details: list[str]
    privacy: str


def rows(member: Member, only: GameSession | None = None) -> Iterator[Row]:
    """The feed as it stands, in the order of play."""
    entries = reading.visible(member).filter(reading.still_standing(member.campaign_id)).order_by("sequence")
    entries = entries.defer("words", "gm_words", *(() if member.is_gm else ("gm_data",)))
    sessions = iter([only] if only else member.campaign.sessions.defer("prose"))
    session = next(sessions, None)
    # One lower bound in the query: given two, SQLite may scan from the wrong one for every chunk.
    last = only.first_sequence - 1 if only else 0
    if only and only.last_sequence is not None:
        entries = entries.filter(sequence__lte=only.last_sequence)
    while chunk := list(entries.filter(sequence__gt=last)[:CHUNK]):
        for entry in chunk:
            while session and session.last_sequence is not None and session.last_sequence < entry.sequence:
                session = next(sessions, None)
            told = entry.told(to_gm=member.is_gm)
            has_secrets = member.is_gm and bool(entry.gm_data) and _said(told) != _said(entry.data)
            yield Row(
                entry.created_at,
                session if session and session.first_sequence <= entry.sequence else None,
                kinds.find(entry.kind).category,
                *_said(told),
                privacy=_privacy(told, has_secrets=has_secrets),
            )
        last = chunk[-1].sequence


def as_markdown(title: str, rows: Iterable[Row]) -> Iterator[str]:
    yield f"# {as_text(title)}\n\nTimes are UTC.\n"
    heading = None
    for row in rows:
        if heading != (heading := (row.session, row.time.date())):
            yield f"\n## {as_text(str(row.session or 'Between sessions'))} · {row.time:%Y-%m-%d}\n\n"
        privacy = f"*({as_text(row.privacy)})*" if row.privacy else ""
        parts = (f"{row.time:%H:%M}", f"**{as_text(row.speaker)}**", as_text(row.text), privacy)
        yield f"- {' '.join(filter(None, parts))}\n"
        yield from (f"  - {as_line(detail)}\n" for detail in row.details)


def as_csv(rows: Iterable[Row]) -> Iterator[str]:
    yield "\ufeff"  # without it, Excel doesn't read the file as UTF-8
    yield _csv_line(COLUMNS)
    for row in rows:
        time, session = f"{row.time:%Y-%m-%d %H:%M:%S}", str(row.session.number) if row.session else ""
        details = "\n".join(row.details)
        yield _csv_line((time, session, row.category, row.speaker, row.text, details, row.privacy))


def as_cell(text: str) -> str:
    """A spreadsheet would run anything that starts like a formula. An apostrophe keeps it text."""
    return f"'{text}" if text.startswith(FORMULA_STARTS) or text.lstrip().startswith(FORMULA_STARTS) else text


def _csv_line(cells: Iterable[str]) -> str:
    line = io.StringIO()
    csv.writer(line, quoting=csv.QUOTE_ALL).writerow(map(as_cell, cells))
    return line.getvalue()


def _privacy(told: wording.Told, *, has_secrets: bool) -> str:
    if "privacy" in told:
        return str(told["privacy"])
    marks = [REVEALED] if "rolled_at" in told else []
    if has_secrets:
        marks.append(HAS_SECRETS)
    return ". ".join(marks)


def _said(told: wording.Told) -> tuple[str, str, list[str]]:
    return wording.speaker(told), told.get("text", ""), list(filter(None, wording.details(told)))
