"""Finding things in a campaign, among what one member may see.

A request searches for a moment, and says where the next should go on, so no campaign is too large.
"""

import re
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any

from django.db.models import Q, QuerySet

from campaign.access import Viewer
from campaign.journal.pages import visible
from campaign.text import links
from campaign.text.spelling import simplify
from characters import access
from characters.models import Spell

MOST_HITS = 30
SECONDS_AT_A_TIME = 0.15
ROWS_AT_A_TIME = 50
AROUND = 60
MARKS = re.compile(r"\[\[|\]\]|\*\*|^#+ ", re.M)

Words = Sequence[str]


@dataclass(frozen=True)
class Hit:
    title: str
    url: str
    excerpt: str
    secret: bool


@dataclass(frozen=True)
class Found:
    places: dict[str, list[Hit]]
    resume_at: tuple[str, int] | None = None  # a place, and how many of its rows have been looked at


def search(viewer: Viewer, words: Words, place: str = "", skip: int = 0) -> Found:
    deadline = time.thread_time() + SECONDS_AT_A_TIME
    names = list(PLACES)
    found: dict[str, list[Hit]] = {}
    for name in names[names.index(place) :] if place else names:
        for seen, hit in enumerate(PLACES[name](viewer, words, skip), skip + 1):
            if hit:
                found.setdefault(name, []).append(hit)
                if len(found[name]) == MOST_HITS:
                    break
            if time.thread_time() > deadline:
                return Found(found, (name, seen))
        skip = 0
    return Found(found)


def _hit(
    words: Words, title: str, url: str, *texts: str, secrets: Sequence[str] = (), secret: bool = False
) -> Hit | None:
    """`secrets` are those that the viewer may read and the party may not."""
    if not _has_all(words, title, *texts):
        if not secrets or not _has_all(words, title, *texts, *secrets):
            return None
        texts, secret = (*texts, *secrets), True
    text = " · ".join(filter(None, texts))
    simple = simplify(text)
    start = max(min((simple.find(word) for word in words if word in simple), default=0) - AROUND, 0)
    end = start + 3 * AROUND
    excerpt = MARKS.sub("", text[start:end])
    return Hit(title, url, ("…" if start else "") + excerpt + ("…" if end < len(text) else ""), secret)


def _has_all(words: Words, *texts: str) -> bool:
    simple = simplify(" ".join(filter(None, texts)))
    return all(word in simple for word in words)


def _rows(rows: QuerySet[Any], ids: Sequence[int], *columns: str) -> Iterator[tuple[Any, ...]]:
    """In the order of the ids, and only a few in memory at once."""
    for start in range(0, len(ids), ROWS_AT_A_TIME):
        batch = ids[start : start + ROWS_AT_A_TIME]
        found = rows.model.objects.filter(pk__in=batch).values_list("pk", *columns)
        by_id = {row[0]: row[1:] for row in found}
        yield from (by_id[pk] for pk in batch if pk in by_id)


def _newest_first(rows: QuerySet[Any], skip: int, *columns: str) -> Iterator[tuple[Any, ...]]:
    return _rows(rows, list(rows.order_by("-pk").values_list("pk", flat=True)[skip:]), *columns)


def _pages(viewer: Viewer, words: Words, skip: int) -> Iterator[Hit | None]:
    """Those with the first word in their titles come first."""
    pages = visible(viewer.member)
    titles = sorted(
        pages.order_by("-pk").values_list("pk", "title"), key=lambda row: words[0] not in simplify(row[1])
    )
    columns = ("words", "gm_words") if viewer.is_gm else ("words",)
    for uid, *simple in _rows(pages, [pk for pk, _ in titles[skip:]], "uid", *columns):
        is_hit = all(any(word in part for part in simple) for word in words)
        if is_hit and (page := pages.filter(uid=uid).first()):
            url, body = f"{viewer.url}journal/{uid}/", links.labels_only(page.body)
            secrets = [page.gm_body] if viewer.is_gm else []
            yield _hit(words, page.title, url, body, secrets=secrets, secret=page.gm_only)
        else:
            yield None


def _characters(viewer: Viewer, words: Words, skip: int) -> Iterator[Hit | None]:
    characters = access.remembered(viewer)
    batches = (
        characters[start : start + ROWS_AT_A_TIME]
        for start in range(skip, characters.count(), ROWS_AT_A_TIME)
    )
    for each in chain.from_iterable(batches):
        texts = (each.description, *each.traits.values(), each.epitaph, each.notes, " ".join(each.words))
        secrets = [each.private_notes] if access.controls(viewer.member, each) else []
        yield _hit(words, each.name, _sheet(viewer, each.pk), *texts, secrets=secrets)


def _gear(viewer: Viewer, words: Words, skip: int) -> Iterator[Hit | None]:
    items = viewer.campaign.items.filter(Q(character=None) | Q(character__in=access.remembered(viewer)))
    notes = ("note", "gm_note") if viewer.is_gm else ("note",)
    for holder_id, holder, name, note, *secrets in _newest_first(
        items, skip, "character", "character__name", "name", *notes
    ):
        url = _sheet(viewer, holder_id) if holder_id else f"{viewer.url}party/"
        yield _held_by(holder or "the stash", _hit(words, name, url, note, secrets=secrets))


def _spells(viewer: Viewer, words: Words, skip: int) -> Iterator[Hit | None]:
    spells = Spell.objects.filter(character__in=access.remembered(viewer)).exclude(
        state=Spell.State.WITHDRAWN
    )
    sides = ("shown_side", "gm_side__text") if viewer.is_gm else ("shown_side",)
    for caster_id, caster, name, intent, shown, *secrets in _newest_first(
        spells, skip, "character", "character__name", "name", "intent", *sides
    ):
        yield _held_by(caster, _hit(words, name, _sheet(viewer, caster_id), intent, shown, secrets=secrets))


def _sessions(viewer: Viewer, words: Words, skip: int) -> Iterator[Hit | None]:
    for number, title, prose in _newest_first(
        viewer.campaign.sessions.all(), skip, "number", "title", "prose"
    ):
        url = f"{viewer.url}sessions/{number}/"
        yield _hit(words, title or f"Session {number}", url, links.labels_only(prose))


def _held_by(holder: str, hit: Hit | None) -> Hit | None:
    return hit and replace(hit, title=f"{hit.title} ({holder})")


def _sheet(viewer: Viewer, character_id: int) -> str:
    return f"{viewer.url}characters/{character_id}/"


# Each skips the given number of rows, and then yields a hit or None for every row.
PLACES: dict[str, Callable[[Viewer, Words, int], Iterator[Hit | None]]] = {
    "Journal": _pages,
    "Characters": _characters,
    "Gear": _gear,
    "Spells": _spells,
    "Sessions": _sessions,
}
