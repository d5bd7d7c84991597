"""Queries that run on every roll or page, compiled once. Django takes far longer to build one than to run it.

Each decorates a function that builds an ordinary query from its arguments. It is called once, with
placeholders, so it may only hand them to the ORM. Booleans are the exception: each value has its own query.
"""

import inspect
from collections.abc import Callable
from datetime import datetime
from functools import cache, wraps
from typing import Any, ParamSpec, TypeVar, cast

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import BigIntegerField, CharField, DateTimeField, Expression, Manager, Model, QuerySet
from django.db.models import query as querysets
from django.db.models.sql import UpdateQuery

P = ParamSpec("P")
M = TypeVar("M", bound=Model)
Changes = tuple[QuerySet[Any], dict[str, Any]]  # which rows, and what to set in them
Runner = Callable[[dict[str, Any]], list[Any]]

FIELDS = {int: BigIntegerField, str: CharField, datetime: DateTimeField}


class _Placeholder(Expression):
    def __init__(self, name: str, kind: type) -> None:
        super().__init__(FIELDS[kind]())
        self.name = name

    def as_sql(self, compiler: Any, connection: Any) -> Any:
        return "%s", [self]


def instances(build: Callable[P, QuerySet[M]]) -> Callable[P, list[M]]:
    def prepare(found: QuerySet[M]) -> Runner:
        compiler, read = _selection(found)
        columns = compiler.klass_info["select_fields"]
        names = [column[0].target.attname for column in compiler.select[columns[0] : columns[-1] + 1]]
        populators: Any = querysets.get_related_populators
        related = populators(compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS)

        def instance(row: Any) -> M:
            made = found.model.from_db(DEFAULT_DB_ALIAS, names, row[: len(names)])
            for each in related:
                each.populate(row, made)
            return made

        return lambda values: [instance(row) for row in read(values)]

    return _prepared(build, prepare)


def every(related: Manager[M]) -> list[M]:
    """As `related.all()`, for the rows that point at one, such as `campaign.calls`."""
    key, owner = vars(related)["field"], vars(related)["instance"]
    rows: list[M] = _pointing_by(key)(owner.pk)
    for row in rows:
        key.set_cached_value(row, owner)
    return rows


@cache
def _pointing_by(key: Any) -> Callable[[int], list[Any]]:
    @instances
    def pointing_at(pk: int) -> Any:
        return key.model._default_manager.filter(**{key.name: pk})

    return pointing_at


def tuples(build: Callable[P, QuerySet[Any, Any]]) -> Callable[P, list[Any]]:
    """For a `values_list`."""
    return _prepared(build, lambda found: _selection(found)[1])


def update(build: Callable[P, Changes]) -> Callable[P, list[Any]]:
    """Returns, for each row, the new values of what was set."""

    def prepare(changes: Changes) -> Runner:
        rows, columns = changes
        query: Any = rows.query.chain(UpdateQuery)
        query.add_update_values(columns)
        sql, params = query.get_compiler(DEFAULT_DB_ALIAS).as_sql()
        sql += " RETURNING " + ", ".join(f'"{column}"' for column in columns)
        return lambda values: _run(sql, params, values)

    return _prepared(build, prepare)


def _prepared(build: Callable[P, Any], prepare: Callable[[Any], Runner]) -> Callable[P, list[Any]]:
    kinds = {name: each.annotation for name, each in inspect.signature(build).parameters.items()}
    switches = [name for name, kind in kinds.items() if kind is bool]

    @cache
    def runner(*chosen: bool) -> Runner:
        arguments = {name: _Placeholder(name, kind) for name, kind in kinds.items() if kind is not bool}
        return prepare(cast(Any, build)(**arguments, **dict(zip(switches, chosen, strict=True))))

    @wraps(build)
    def run(*positional: P.args, **named: P.kwargs) -> list[Any]:
        values = dict(zip(kinds, positional, strict=False), **named)
        return runner(*[values[name] for name in switches])(values)

    return run


def _selection(found: QuerySet[Any, Any]) -> tuple[Any, Runner]:
    compiler: Any = found.query.get_compiler(DEFAULT_DB_ALIAS)
    sql, params = compiler.as_sql()
    converters = compiler.get_converters([column[0] for column in compiler.select])
    return compiler, lambda values: list(compiler.apply_converters(_run(sql, params, values), converters))


def insert(row: Model) -> None:
    """As `save` would a new row, for a model that neither overrides that nor sends signals."""
    connection = connections[DEFAULT_DB_ALIAS]
    sql, fields = _insertion(type(row))
    params = [field.get_db_prep_save(field.pre_save(row, True), connection) for field in fields]
    ((row.pk,),) = _run(sql, params, {})
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


@cache
def _insertion(model: type[Model]) -> tuple[str, list[Any]]:
    fields = [field for field in model._meta.concrete_fields if field is not model._meta.auto_field]
    columns, slots = ", ".join(f'"{field.column}"' for field in fields), ", ".join(["%s"] * len(fields))
    table, key = model._meta.db_table, model._meta.pk.column
    return f'INSERT INTO "{table}" ({columns}) VALUES ({slots}) RETURNING "{key}"', fields


def _run(sql: str, params: Any, values: dict[str, Any]) -> list[Any]:
    connection = connections[DEFAULT_DB_ALIAS]
    filled = [
        each.output_field.get_db_prep_value(values[each.name], connection)
        if isinstance(each, _Placeholder)
        else each
        for each in params
    ]
    with connection.cursor() as cursor:
        cursor.execute(sql, filled)
        return list(cursor.fetchall())
