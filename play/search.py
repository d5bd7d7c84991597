"""Finding things in a campaign, among what one member may see. The log is searched by campaign/log.py."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from django.db.models import Q

from campaign import journal
from campaign.access import Viewer
from campaign.spelling import simplify
from characters import access
from characters.models import Character, Spell

MOST_HITS = 30
AROUND = 60
MARKS = re.compile(r"\[\[|\]\]|\*\*|^#+ ", re.M)


@dataclass(frozen=True)
class Hit:
    title: str
    url: str
    excerpt: str
    secret: bool


def search(viewer: Viewer, words: Sequence[str]) -> list[tuple[str, list[Hit]]]:
    characters = {character.pk: character for character in access.remembered(viewer)}
    found = {
        "Journal": _pages(viewer, words),
        "Characters": _characters(viewer, words, characters),
        "Gear": _gear(viewer, words, characters),
        "Spells": _spells(viewer, words, characters),
        "Sessions": _sessions(viewer, words),
    }
    return [
        (place, hits)
        for place, each in found.items()
        if (hits := list(islice(filter(None, each), MOST_HITS)))
    ]


def _hit(
    words: Sequence[str], title: str, url: str, *texts: str, secrets: Sequence[str] = (), secret: bool = False
) -> Hit | None:
    """`secrets` are those that the viewer may read and the party may not."""
    if not _has_all(words, title, *texts, *secrets):
        return None
    if not _has_all(words, title, *texts):
        texts, secret = (*texts, *secrets), True
    text = " · ".join(filter(None, texts))
    folded = simplify(text)
    start = max(min((folded.find(word) for word in words if word in folded), default=0) - AROUND, 0)
    end = start + 3 * AROUND
    return Hit(
        title, url, "…" * (start > 0) + MARKS.sub("", text[start:end]) + "…" * (end < len(text)), secret
    )


def _has_all(words: Sequence[str], *texts: str) -> bool:
    return all(map(simplify(" ".join(filter(None, texts))).__contains__, words))


def _pages(viewer: Viewer, words: Sequence[str]) -> Iterator[Hit | None]:
    pages = journal.visible(viewer.member).defer("words", "gm_words")
    for word in words:
        pages = pages.filter(Q(words__contains=word) | (Q(gm_words__contains=word) if viewer.is_gm else Q()))
    titled = viewer.campaign.pages.filter(title__icontains=words[0]).values("pk")
    named = pages.filter(pk__in=titled).order_by("pk")[:MOST_HITS]
    for page in {page.pk: page for page in (*named, *pages.order_by("-pk")[:MOST_HITS])}.values():
        secrets = [page.gm_body] if viewer.is_gm else []
        yield _hit(
            words,
            page.title,
            f"{viewer.url}journal/{page.uid}/",
            page.body,
            secrets=secrets,
            secret=page.gm_only,
        )


def _characters(
    viewer: Viewer, words: Sequence[str], characters: dict[int, Character]
) -> Iterator[Hit | None]:
    for each in characters.values():
        texts = (each.description, *each.traits.values(), each.epitaph, each.notes, " ".join(each.words))
        secrets = [each.private_notes] if access.may_edit(viewer, each) else []
        yield _hit(words, each.name, _sheet(viewer, each.pk), *texts, secrets=secrets)


def _gear(viewer: Viewer, words: Sequence[str], characters: dict[int, Character]) -> Iterator[Hit | None]:
    items = viewer.campaign.items.order_by("-pk")
    for holder, name, note, *secrets in items.values_list(
        "character", "name", "note", *["gm_note"] * viewer.is_gm
    ):
        if holder is None or holder in characters:
            url = _sheet(viewer, holder) if holder else f"{viewer.url}party/"
            if hit := _hit(words, name, url, note, secrets=secrets):
                yield Hit(f"{name} ({characters.get(holder, 'the stash')})", url, hit.excerpt, hit.secret)


def _spells(viewer: Viewer, words: Sequence[str], characters: dict[int, Character]) -> Iterator[Hit | None]:
    spells = Spell.objects.filter(character__campaign=viewer.campaign).exclude(state=Spell.State.WITHDRAWN)
    columns = ("character", "name", "intent", "shown_side", *["gm_side__text"] * viewer.is_gm)
    for caster, name, intent, shown, *secrets in spells.order_by("-pk").values_list(*columns):
        if caster in characters and (
            hit := _hit(words, name, _sheet(viewer, caster), intent, shown, secrets=secrets)
        ):
            yield Hit(f"{name} ({characters[caster]})", hit.url, hit.excerpt, hit.secret)


def _sessions(viewer: Viewer, words: Sequence[str]) -> Iterator[Hit | None]:
    for number, title, prose in viewer.campaign.sessions.order_by("-number").values_list(
        "number", "title", "prose"
    ):
        yield _hit(words, title or f"Session {number}", f"{viewer.url}sessions/{number}/", prose)


def _sheet(viewer: Viewer, character_id: int) -> str:
    return f"{viewer.url}characters/{character_id}/"
