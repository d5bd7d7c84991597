"""Writing an export a piece at a time, so that neither memory nor other players' turns depend on its size."""

import base64
import hashlib
import json
import zlib
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from django.db.models import QuerySet

from campaign.web import locks
from play.archive.layout import FORMAT, PARTS, VERSION, Part
from play.archive.references import REFERRED_TO, references

GZIP = 31
ROWS_AT_A_TIME = 50


def write(campaign_id: int) -> Iterator[bytes]:
    packer, digest = zlib.compressobj(3, wbits=GZIP), hashlib.sha256()
    with locks.snapshot():
        for record in _records(campaign_id):
            line = json.dumps(record, default=_as_text, sort_keys=True).encode() + b"\n"
            digest.update(line)
            if packed := packer.compress(line):
                yield packed
    yield packer.compress(json.dumps({"sha256": digest.hexdigest()}).encode() + b"\n") + packer.flush()


def _records(campaign_id: int) -> Iterator[Any]:
    yield {"format": FORMAT, "version": VERSION}
    places: dict[Any, dict[int, int]] = {}  # by model: the place in the file of each id
    for part in PARTS:
        ids = list(_in_order(part).filter(**{part.path: campaign_id}).values_list("pk", flat=True))
        if part.model in REFERRED_TO:
            places[part.model] = {pk: place for place, pk in enumerate(ids, 1)}
        links = references(part)
        for values in _rows(part, ids):
            record = dict(zip(part.columns, values, strict=True))
            if "paid_materials" in record:
                record["paid_materials"] = [
                    item | {"id": None, "inside": None} for item in record["paid_materials"]
                ]
            yield [
                part.name,
                record | {name: places[model].get(record[name]) for name, model in links.items()},
            ]


def _in_order(part: Part) -> "QuerySet[Any]":
    return part.model._default_manager.order_by("sequence" if part.name == "entry" else "pk")


def _rows(part: Part, ids: list[int]) -> Iterator[tuple[Any, ...]]:
    size = part.batch or ROWS_AT_A_TIME
    for start in range(0, len(ids), size):
        yield from _in_order(part).filter(pk__in=ids[start : start + size]).values_list(*part.columns)


def _as_text(value: datetime | bytes | memoryview) -> str:
    return value.isoformat() if isinstance(value, datetime) else base64.b64encode(value).decode()
