"""Plain SQL, for the few statements that run on every roll and every sheet.

Django takes several times longer to build one of these than the database takes to run it.
Use the ORM for anything that a profile hasn't singled out.
"""

import json
from collections.abc import Callable, Sequence
from datetime import UTC
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import AutoField, DateTimeField, JSONField, Model
from django.utils import timezone

from campaign.models import BrowserSession, Campaign, Entry, Member

M = TypeVar("M", bound=Model)
Value = Model | int | str | None | list[int]
ENCODED = (JSONField, DateTimeField)  # the drivers take and give every other kind of value as it is


def seat(campaign_id: int, session_key: str) -> Member | None:
    """The seat of whoever is signed in with this key, with its campaign."""
    statement = f"""
        SELECT {_columns(Member)}, {_columns(Campaign)}
        FROM campaign_browsersession browser
        JOIN campaign_user account ON account.id = browser.user_id AND account.session_salt = browser.salt
        JOIN campaign_member ON campaign_member.user_id = account.id
        JOIN campaign_campaign ON campaign_campaign.id = campaign_member.campaign_id
        WHERE browser.session_key = %s AND browser.expire_date > %s
        AND campaign_campaign.id = %s AND NOT campaign_campaign.deleted
    """
    now = BrowserSession._meta.get_field("expire_date").get_db_prep_value(timezone.now(), connection)
    if not (found := _run(statement, [session_key, now, campaign_id])):
        return None
    split = len(Member._meta.concrete_fields)
    member = _instance(Member, found[0][:split])
    member.campaign = _instance(Campaign, found[0][split:])
    return member


def feed_page(member: Member, before: int, size: int) -> list[Entry]:
    """The latest entries that the member may see and that haven't been replaced, newest first."""
    statement = f"""
        SELECT {_columns(Entry)} FROM campaign_entry
        WHERE campaign_id = %s AND sequence < %s AND (%s OR NOT private OR confidant_id = %s)
        AND NOT EXISTS (
            SELECT 1 FROM campaign_entry later
            WHERE later.campaign_id = campaign_entry.campaign_id AND later.replaces = campaign_entry.uid
        )
        ORDER BY sequence DESC LIMIT %s
    """
    rows = _run(statement, [member.campaign_id, before, member.is_gm, member.pk, size])
    return [_instance(Entry, row) for row in rows]


def next_sequence(campaign_id: int) -> int:
    statement = "UPDATE campaign_campaign SET sequence = sequence + 1 WHERE id = %s RETURNING sequence"
    return int(_run(statement, [campaign_id])[0][0])


def select(model: type[M], **equal: Value) -> list[M]:
    """As `model.objects.filter(**equal)`, where a list means "any of these".

    A related row that is given is set on each result, so that reading it back costs no query.
    """
    found = [_instance(model, row) for row in _select(model, _columns(model), equal)]
    for name, value in equal.items():
        if isinstance(value, Model):
            for each in found:
                setattr(each, name, value)
    return found


def values(model: type[Model], names: Sequence[str], **equal: Value) -> list[Any]:
    """As `model.objects.filter(**equal).values_list(*names)`, for fields that are neither JSON nor times."""
    return _select(model, ", ".join(_column(model, name) for name in names), equal)


def insert(row: Model) -> None:
    """As `row.save()` for a new row, but it neither calls that method nor sends signals."""
    statement, fields = _insertion(type(row))
    parameters = [
        field.get_db_prep_save(field.pre_save(row, add=True), connections[DEFAULT_DB_ALIAS])
        if isinstance(field, ENCODED)
        else getattr(row, field.attname)
        for field in fields
    ]
    row.pk = _run(statement, parameters)[0][0]
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def _select(model: type[Model], columns: str, equal: dict[str, Value]) -> list[Any]:
    tests: list[str] = []
    parameters: list[Any] = []
    for name, value in equal.items():
        if value is None:
            tests.append(f"{_column(model, name)} IS NULL")
        elif isinstance(value, list):
            tests.append(f"{_column(model, name)} IN ({', '.join('%s' for _ in value) or 'NULL'})")
            parameters += value
        else:
            tests.append(f"{_column(model, name)} = %s")
            parameters.append(value.pk if isinstance(value, Model) else value)
    table, where = model._meta.db_table, " AND ".join(tests)
    order = ", ".join(_column(model, name) for name in model._meta.ordering or ["pk"])
    return _run(f"SELECT {columns} FROM {table} WHERE {where} ORDER BY {order}", parameters)


@cache
def _column(model: Any, name: str) -> str:
    field = model._meta.pk if name == "pk" else model._meta.get_field(name)
    return f'{model._meta.db_table}."{field.column}"'


@cache
def _columns(model: type[Model]) -> str:
    return ", ".join(_column(model, field.name) for field in model._meta.concrete_fields)


@cache
def _insertion(model: type[Model]) -> tuple[str, list[Any]]:
    meta = model._meta
    fields = [field for field in meta.concrete_fields if not isinstance(field, AutoField)]
    columns, slots = ", ".join(f'"{field.column}"' for field in fields), ", ".join("%s" for _ in fields)
    return f'INSERT INTO {meta.db_table} ({columns}) VALUES ({slots}) RETURNING "{meta.pk.column}"', fields


def _instance(model: type[M], row: Sequence[Any]) -> M:
    names, decoders = _layout(model)
    decoded = list(row)
    for place, decode in decoders:
        if row[place] is not None:
            decoded[place] = decode(row[place])
    return model.from_db(DEFAULT_DB_ALIAS, names, decoded)


@cache
def _layout(model: type[Model]) -> tuple[list[str], list[tuple[int, Callable[[Any], Any]]]]:
    """The names of a model's columns, and how to decode those that the driver doesn't."""
    fields = model._meta.concrete_fields
    decoders: list[tuple[int, Callable[[Any], Any]]] = []
    for place, field in enumerate(fields):
        if isinstance(field, JSONField):
            decoders.append((place, json.loads))
        elif isinstance(field, DateTimeField):
            decoders.append((place, lambda time: time.replace(tzinfo=UTC)))  # SQLite stores no time zone
    return [field.attname for field in fields], decoders


def _run(statement: str, parameters: list[Any]) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(statement, parameters)
        return list(cursor.fetchall())
