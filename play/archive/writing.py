"""Writing an export a piece at a time, so that neither memory nor other players' turns depend on its size."""

import base64
import hashlib
import json
import zlib
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import ForeignKey, Max, QuerySet

from campaign.models import Campaign
from play.archive.layout import FORMAT, PARTS, VERSION, Part

GZIP = 31
Row = tuple[Any, ...]  # its id, and then the part's columns


def write(campaign_id: int) -> Iterator[bytes]:
    packer, digest = zlib.compressobj(3, wbits=GZIP), hashlib.sha256()
    lines = (
        json.dumps(record, default=_as_text, sort_keys=True).encode() + b"\n"
        for record in _records(campaign_id)
    )
    for line in lines:
        digest.update(line)
        if packed := packer.compress(line):
            yield packed
    yield packer.compress(json.dumps({"sha256": digest.hexdigest()}).encode() + b"\n") + packer.flush()


def _records(campaign_id: int) -> Iterator[Any]:
    # What changes hands is read in one go, under the campaign's lock. The large tables only grow at the end.
    with transaction.atomic():
        Campaign.objects.select_for_update().get(pk=campaign_id)
        held = {part.name: list(_rows(part, campaign_id)) for part in PARTS if not part.batch}
        ends = {part.name: _last(part, campaign_id) for part in PARTS if part.batch}
    yield {"format": FORMAT, "version": VERSION}

    numbers: dict[Any, dict[int, int]] = {}  # by model: the number in the file of each id
    for part in PARTS:
        links = {
            name: field.related_model
            for name in part.columns
            if isinstance(field := part.model._meta.get_field(name), ForeignKey)
        }
        own = numbers[part.model] = {row[0]: number for number, row in enumerate(held.get(part.name, ()), 1)}
        is_referred_to = part.name == "page"
        for pk, *values in (
            held[part.name] if part.name in held else _batches(part, campaign_id, ends[part.name])
        ):
            record = dict(zip(part.columns, values, strict=True))
            if any(record[name] and record[name] not in numbers[model] for name, model in links.items()):
                continue  # it belongs to something that was made or purged during the export
            if is_referred_to:
                own[pk] = len(own) + 1
            if "paid_materials" in record:
                record["paid_materials"] = [
                    item | {"id": None, "inside": None} for item in record["paid_materials"]
                ]
            yield [
                part.name,
                record | {name: numbers[model].get(record[name]) for name, model in links.items()},
            ]


def _key(part: Part) -> str:
    return "sequence" if part.name == "entry" else "pk"


def _rows(part: Part, campaign_id: int) -> "QuerySet[Any, Row]":
    rows = part.model._default_manager.filter(**{part.path: campaign_id})
    return rows.order_by(_key(part)).values_list(_key(part), *part.columns)


def _last(part: Part, campaign_id: int) -> int:
    return int(_rows(part, campaign_id).aggregate(last=Max(_key(part), default=0))["last"])


def _batches(part: Part, campaign_id: int, last: int) -> Iterator[Row]:
    done, key = 0, _key(part)
    while batch := list(
        _rows(part, campaign_id).filter(**{f"{key}__gt": done, f"{key}__lte": last})[: part.batch]
    ):
        yield from batch
        done = batch[-1][0]


def _as_text(value: datetime | bytes | memoryview) -> str:
    return value.isoformat() if isinstance(value, datetime) else base64.b64encode(value).decode()
