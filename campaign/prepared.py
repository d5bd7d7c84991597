"""Queries that run on every roll, compiled once. Django takes far longer to compile one than to run it."""

from collections.abc import Callable, Iterator
from functools import cache, cached_property
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Field, Model, QuerySet
from django.db.models import query as querysets
from django.db.models.sql import UpdateQuery

M = TypeVar("M", bound=Model)


class Slot(Expression):
    """Stands in a prepared query for the keyword argument of this name."""

    def __init__(self, name: str, field: "Field[Any, Any]") -> None:
        super().__init__(field)
        self.name = name

    def as_sql(self, compiler: Any, connection: Any) -> Any:
        return "%s", [self]


class Select(Generic[M]):
    def __init__(self, build: "Callable[[], QuerySet[M, Any]]") -> None:
        self.build = build

    def __call__(self, **values: Any) -> list[M]:
        compiler, *_ = self._compiled
        columns = compiler.klass_info["select_fields"]
        names = [column[0].target.attname for column in compiler.select[columns[0] : columns[-1] + 1]]
        found = []
        for row in self.rows(**values):
            found.append(instance := compiler.query.model.from_db(DEFAULT_DB_ALIAS, names, row[: len(names)]))
            for related in self._related:
                related.populate(row, instance)
        return found

    def rows(self, **values: Any) -> Iterator[Any]:
        """For a `values_list`."""
        compiler, sql, params, converters = self._compiled
        yield from compiler.apply_converters(_run(sql, params, values), converters)

    @cached_property
    def _compiled(self) -> tuple[Any, str, Any, Any]:
        compiler: Any = self.build().query.get_compiler(DEFAULT_DB_ALIAS)
        sql, params = compiler.as_sql()
        return compiler, sql, params, compiler.get_converters([column[0] for column in compiler.select])

    @cached_property
    def _related(self) -> Any:
        compiler, *_ = self._compiled
        populators: Any = querysets.get_related_populators
        return populators(compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS)


class Update:
    def __init__(self, rows: "Callable[[], QuerySet[Any]]", returning: str = "id", **changes: Any) -> None:
        self.rows, self.returning, self.changes = rows, returning, changes

    def __call__(self, **values: Any) -> list[Any]:
        return [value for (value,) in _run(*self._compiled, values)]

    @cached_property
    def _compiled(self) -> tuple[str, Any]:
        query: Any = self.rows().query.chain(UpdateQuery)
        query.add_update_values(self.changes)
        sql, params = query.get_compiler(DEFAULT_DB_ALIAS).as_sql()
        return f'{sql} RETURNING "{self.returning}"', params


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
        each.output_field.get_db_prep_value(values[each.name], connection) if isinstance(each, Slot) else each
        for each in params
    ]
    with connection.cursor() as cursor:
        cursor.execute(sql, filled)
        return list(cursor.fetchall())
