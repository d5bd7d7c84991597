"""Making a new campaign from an export.

It is stored in short transactions, so that other tables play on. Nobody has a seat until all of it is there.
"""

import gzip
import hashlib
import json
import zlib
from collections.abc import Iterator
from itertools import groupby, islice
from typing import IO, Any

from django.core.exceptions import ObjectDoesNotExist, ValidationError
from django.db import DataError, IntegrityError, transaction
from django.db.models import ForeignKey, JSONField, Model
from django.utils import timezone

from campaign import leaving
from campaign.models import Campaign, Entry, Page, Role, User
from campaign.models.accounts import fold
from characters.models import Item
from play.archive.layout import ADDED_SINCE, FORMAT, PARTS, VERSION, Part
from rules.refusal import Refusal
from rules.registry import SYSTEMS

MOST_BYTES = 500 * 1024**2
MOST_UNPACKED = 4 * 1024**3
LONGEST_LINE = 16 * 1024**2
NOT_AN_EXPORT = "That isn’t a Frankensheet export. Choose the file that “Export the campaign” made."
DAMAGED = "That export is damaged or cut short, so nothing was imported. Export the campaign again."
MALFORMED = (ValueError, TypeError, LookupError, AttributeError, RecursionError, OverflowError)
UNSTORABLE = (ValidationError, IntegrityError, DataError, ObjectDoesNotExist)


def read(file: IO[bytes], owner: User) -> Iterator[float | Campaign]:
    """Yields how much is done, from 0 to 1, and at last the campaign."""
    size = file.seek(0, 2)
    if size > MOST_BYTES:
        raise Refusal(f"An export can be at most {MOST_BYTES // 1024**2} MB.")
    _check(file)
    arrival = _Arrival()
    try:
        records = (json.loads(line) for line in islice(_lines(file), 1, None) if line.startswith(b"["))
        for name, group in groupby(records, key=lambda record: record[0]):
            part = {each.name: each for each in PARTS}[name]
            while batch := [values for _, values in islice(group, part.batch or 500)]:
                arrival.store(part, batch)
                yield file.tell() / size
        campaign = arrival.finish(owner)
    except (*MALFORMED, *UNSTORABLE) as error:
        raise Refusal(DAMAGED) from error
    finally:
        arrival.clear_away()
    yield campaign


def _lines(file: IO[bytes]) -> Iterator[bytes]:
    file.seek(0)
    with gzip.GzipFile(fileobj=file) as unpacked:
        while line := unpacked.readline(LONGEST_LINE):
            if unpacked.tell() > MOST_UNPACKED or len(line) == LONGEST_LINE:
                raise Refusal("That file unpacks to more than an export can hold.")
            yield line


def _check(file: IO[bytes]) -> None:
    """The whole file, before anything is stored."""
    lines, digest = _lines(file), hashlib.sha256()
    try:
        header = json.loads(last := next(lines))
        is_ours, version = header["format"] == FORMAT, int(header["version"])
    except (OSError, EOFError, zlib.error, StopIteration, *MALFORMED) as error:
        raise Refusal(NOT_AN_EXPORT) from error
    if not is_ours:
        raise Refusal(NOT_AN_EXPORT)
    if version > VERSION:
        raise Refusal(
            f"That export is in format {version}, from a newer Frankensheet. Upgrade this one to open it."
        )
    try:
        for line in lines:
            digest.update(last)
            last = line
        is_whole = json.loads(last)["sha256"] == digest.hexdigest()
    except (OSError, EOFError, zlib.error, *MALFORMED) as error:
        raise Refusal(DAMAGED) from error
    if not is_whole:
        raise Refusal(DAMAGED)


class _Arrival:
    def __init__(self) -> None:
        self.campaign: Campaign | None = None
        self.ids: dict[Any, list[int]] = {}  # by model, in the file's order
        self.packed: list[tuple[Item, int]] = []  # an item may come before its pack

    def store(self, part: Part, batch: list[dict[str, Any]]) -> None:
        rows = [self._row(part, values) for values in batch]
        with transaction.atomic():
            part.model._default_manager.bulk_create(rows)
        if isinstance(rows[0], Campaign):
            self.campaign = rows[0]
        if part.model is not Entry:
            self.ids.setdefault(part.model, []).extend(row.pk for row in rows)

    @transaction.atomic
    def finish(self, owner: User) -> Campaign:
        if (campaign := self.campaign) is None or len(self.ids[Campaign]) > 1:
            raise Refusal(DAMAGED)
        for item, pack in self.packed:
            Item.objects.filter(pk=item.pk).update(inside=self.ids[Item][pack - 1])
        _seat_as_owner(campaign, owner)
        campaign.sequence = campaign.entries.order_by("-sequence").values_list("sequence", flat=True)[0]
        campaign.unseated_since = None
        campaign.save()
        return campaign

    def clear_away(self) -> None:
        for campaign in Campaign.objects.filter(
            pk__in=self.ids.get(Campaign, ()), unseated_since__isnull=False
        ):
            leaving.purge_campaign(campaign)

    def _row(self, part: Part, values: dict[str, Any]) -> Model:
        given: dict[str, dict[str, Any]] = {
            "pk": {"unseated_since": timezone.now()},
            "campaign": {"campaign": self.campaign},
        }
        row: Any = part.model(**given.get(part.path, {}))
        values = ADDED_SINCE.get(part.name, {}) | values
        for name in part.columns:
            field: Any = part.model._meta.get_field(name)
            value = values[name]
            if name == "inside" and value:
                self.packed.append((row, value))
            elif isinstance(field, ForeignKey):
                setattr(row, field.attname, value and self.ids[field.related_model][value - 1])
            elif name == "system_key" and value not in SYSTEMS:
                raise Refusal(
                    "That campaign’s rule system isn’t in this Frankensheet. Upgrade it to open the file."
                )
            elif isinstance(field, JSONField) or value in (None, ""):
                setattr(row, name, value)
            else:
                setattr(row, name, field.clean(value, row))
        if isinstance(row, Entry | Page):
            row.index()
        return row  # type: ignore[no-any-return]


def _seat_as_owner(campaign: Campaign, user: User) -> None:
    """A co-GM who imports keeps their own seat, and with it their name and characters."""
    seat = campaign.members.get(role=Role.OWNER)
    co_gms = campaign.members.filter(role=Role.GM)
    if own := next((each for each in co_gms if fold(each.name) == fold(user.name)), None):
        seat.role = Role.GM
        seat.save()
        seat = own
    seat.user, seat.role = user, Role.OWNER
    seat.save()
