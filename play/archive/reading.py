"""Making a new campaign from an export.

It is stored in short transactions, so that other tables play on. Nobody has a seat until all of it is there.
"""

from collections.abc import Iterable, Iterator
from math import inf
from typing import IO, Any

from django.core.exceptions import ObjectDoesNotExist
from django.db import DataError, IntegrityError, transaction
from django.db.models import ForeignKey, Max, Model
from django.utils import timezone

from campaign.feed import luck
from campaign.models import Campaign, Entry, Page, Role, Tally, User
from campaign.models.accounts import fold
from campaign.settings import deletion
from campaign.web import locks
from characters.models import Item
from play.archive import checking, unpacking, version_1
from play.archive.census import Census
from play.archive.layout import MOST_BYTES, PARTS, Part
from play.archive.references import REFERRED_TO
from play.archive.unpacking import DAMAGED, Record, TooLarge
from rules.refusal import Refusal
from rules.registry import SYSTEMS

MEGABYTE = 1024**2
# An upload's limits. A file that packs better than play does could fill the disk at no cost to its sender.
MOST_UNPACKED = 4096 * MEGABYTE
FREELY_UNPACKED, BEST_PACKING = 20 * MEGABYTE, 30

ROWS_AT_A_TIME, BYTES_AT_A_TIME = 250, MEGABYTE
MALFORMED = (ValueError, TypeError, LookupError, AttributeError, OverflowError)
UNSTORABLE = (IntegrityError, DataError, ObjectDoesNotExist)
BY_NAME = {part.name: part for part in PARTS}


def read(file: IO[bytes], owner: User, *, is_upload: bool) -> Iterator[float | Campaign]:
    """Yields how much is done, from 0 to 1, and at last the campaign."""
    size = file.seek(0, 2)
    if is_upload and size > MOST_BYTES:
        raise TooLarge(f"A browser may send at most {MOST_BYTES // MEGABYTE} MB.")
    most_unpacked = min(FREELY_UNPACKED + BEST_PACKING * size, MOST_UNPACKED) if is_upload else inf
    is_old = unpacking.check(file, most_unpacked) == 1
    records = version_1.upgraded(unpacking.records(file)) if is_old else unpacking.records(file)
    arrival = _Arrival(Census(is_upload=is_upload))
    try:
        for batch in _batches(records):
            arrival.store(batch)
            yield file.tell() / size
        if is_old:
            version_1.hide_what_gms_cut(arrival.campaign.pk)
            version_1.mark_the_removed(arrival.campaign)
        campaign = arrival.finish(owner)
    except (*MALFORMED, *UNSTORABLE) as error:
        raise Refusal(DAMAGED) from error
    finally:
        arrival.clear_away()
    yield campaign


def _batches(records: Iterable[Record]) -> Iterator[list[Record]]:
    """Each is of one part, and small enough to store in a moment."""
    batch: list[Record] = []
    size = 0
    for record in records:
        if batch and (record.part != batch[0].part or len(batch) == ROWS_AT_A_TIME or size > BYTES_AT_A_TIME):
            yield batch
            batch, size = [], 0
        batch.append(record)
        size += record.size
    if batch:
        yield batch


class _Arrival:
    def __init__(self, census: Census) -> None:
        self.campaign = Campaign(unseated_since=timezone.now())
        self.census = census
        self.ids: dict[Any, list[int]] = {model: [] for model in REFERRED_TO}  # in the file's order
        self.packed: dict[int, int] = {}  # each item's pack, by their places: an item may come first
        self.holders: list[int | None] = []  # of each item
        self.tallied = 0  # the last entry whose dice have been counted

    def store(self, batch: list[Record]) -> None:
        part = BY_NAME[batch[0].part]
        rows = [self._checked_row(part, record) for record in batch]
        with locks.in_line(), transaction.atomic():
            part.model._default_manager.bulk_create(rows)
        if part.model in self.ids:
            self.ids[part.model] += [row.pk for row in rows]
        if isinstance(last := rows[-1], Tally):
            self.tallied = last.sequence
        elif isinstance(last, Entry) and last.sequence > self.tallied + luck.FOLD_EVERY:
            luck.fold(self.campaign.pk)  # or a roll would have to, while it holds the lock
            self.tallied = last.sequence

    def finish(self, owner: User) -> Campaign:
        campaign = self.campaign
        if campaign.pk is None:
            raise Refusal(DAMAGED)
        try:
            checking.together(campaign)
            self._fill_packs()
        except Refusal as refusal:
            raise Refusal(f"That export is damaged, so nothing was imported. {refusal}") from refusal
        campaign.sequence = campaign.entries.aggregate(last=Max("sequence", default=0))["last"]
        campaign.unseated_since = None
        with transaction.atomic():
            _seat_as_owner(campaign, owner)
            campaign.save()
        return campaign

    def clear_away(self) -> None:
        for campaign in Campaign.objects.filter(pk=self.campaign.pk, unseated_since__isnull=False):
            deletion.purge_campaign(campaign)

    def _checked_row(self, part: Part, record: Record) -> Model:
        if part.model is Campaign and record.values["system_key"] not in SYSTEMS:
            raise Refusal(
                "That campaign’s rule system isn’t in this Frankensheet. Upgrade it to open the file."
            )
        try:
            row = self._row(part, record.values)
            self.census.count(row)
            checking.whole(row, self.campaign)
        except TooLarge:
            raise
        except Refusal as refusal:
            place = f"Line {record.line:,} ({part.name})"
            raise Refusal(f"That export is damaged, so nothing was imported. {place}: {refusal}") from refusal
        if isinstance(row, Entry | Page):
            row.index()
        return row

    def _row(self, part: Part, values: dict[str, Any]) -> Model:
        row: Any = self.campaign if part.model is Campaign else part.model()
        if part.path == "campaign":
            row.campaign = self.campaign
        for name in part.columns:
            field: Any = part.model._meta.get_field(name)
            value = values[name]
            if not isinstance(field, ForeignKey):
                setattr(row, name, checking.column(field, value))
            elif value is not None and field.related_model is Item:
                self.packed[len(self.holders) + 1] = value
            elif value is not None:
                setattr(row, field.attname, _at(self.ids[field.related_model], value))
        if isinstance(row, Item):
            self.holders.append(row.character_id)
        return row  # type: ignore[no-any-return]

    def _fill_packs(self) -> None:
        contents: dict[int, list[int]] = {}
        for item, pack in self.packed.items():
            if pack in self.packed or _at(self.holders, item) != _at(self.holders, pack):
                raise Refusal("An item is in a pack that can’t hold it.")
            contents.setdefault(_at(self.ids[Item], pack), []).append(_at(self.ids[Item], item))
        for pack, items in contents.items():
            with locks.in_line():
                Item.objects.filter(pk__in=items).update(inside=pack)


def _at(rows: list[Any], place: int) -> Any:
    if not 1 <= place <= len(rows):
        raise Refusal("It refers to a row that isn’t there.")
    return rows[place - 1]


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
    user.let_in()
