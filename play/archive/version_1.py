"""Reading version 1 of the format, whose only versions were those of pages."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from django.db.models import Max

from campaign.models import Campaign, Role, Version
from campaign.models.campaigns import new_uid
from campaign.text.spelling import simplify
from campaign.web import locks
from play.archive.unpacking import Record

Values = dict[str, Any]

# Columns that it lacks, with what their rows then hold.
ADDED_SINCE: dict[str, Values] = {
    "member": {"removed": False},
    "conversation": {"private": False, "confidant": None},
    "page": {"players_links": []},
}


def upgraded(records: Iterable[Record]) -> Iterator[Record]:
    """Each as today's format has it."""
    roles: list[str] = []
    pages: list[tuple[str, bool]] = []
    for record in records:
        part, values = record.part, ADDED_SINCE.get(record.part, {}) | record.values
        if part == "member":
            roles.append(values["role"])
        elif part == "page":
            pages.append((values["uid"], values["gm_only"]))
        elif part in ("page_name", "link"):
            values["folded"] = " ".join(simplify(values["folded"]).split())
        elif part == "page_version":
            uid, gm_only = pages[values["page"] - 1]
            by_a_gm = roles[values["replaced_by"] - 1] != Role.PLAYER
            part, values = "version", _version(values, uid, private=values["secret"] or gm_only or by_a_gm)
        yield replace(record, part=part, values=values)


def _version(old: Values, page_uid: str, *, private: bool) -> Values:
    return {
        "uid": new_uid(),
        "kind": "page",
        "owner": page_uid,
        "replaced_by": old["replaced_by"],
        "replaced_at": old["replaced_at"],
        "private": private,
        "confidant": None,
        "lost": 0,
        "length": len(old["body"]),
        "text": old["body"],
    }


def hide_what_gms_cut(campaign_id: int) -> None:
    """Any version up to a GM's last change of a page may hold what that cut."""
    versions = Version.objects.filter(campaign=campaign_id, kind="page")
    last_private = versions.filter(private=True).values("owner").annotate(last=Max("pk"))
    for owner, last in last_private.values_list("owner", "last"):
        with locks.in_line():
            versions.filter(owner=owner, pk__lt=last, private=False).update(private=True)


def mark_the_removed(campaign: Campaign) -> None:
    """Only the feed says who was removed. Of two namesakes, it was the earlier."""
    removals: Counter[str] = Counter()  # by name
    for data in (
        campaign.entries.filter(kind="table").order_by("sequence").values_list("data", flat=True).iterator()
    ):
        if removal := re.fullmatch("removes (.+) from the table", data.get("text", "")):
            removals[removal[1]] += 1
        elif comeback := re.fullmatch("gives (.+) their seat back", data.get("text", "")):
            removals[comeback[1]] = max(removals[comeback[1]] - 1, 0)
    for seat in campaign.members.filter(role=Role.PLAYER).order_by("pk"):
        if removals[seat.name] > 0:
            removals[seat.name] -= 1
            campaign.members.filter(pk=seat.pk).update(removed=True)
