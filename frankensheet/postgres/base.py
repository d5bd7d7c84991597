"""Django's backend, storing json instead of jsonb.

jsonb sorts an object's keys by length, which would shuffle a sheet's skills and an entry's buttons.
The price is that a query can't compare what is inside a JSON field.
"""

import json
from typing import Any

from django.db.backends.postgresql import base, operations
from psycopg.types.json import Json
from psycopg.types.string import TextLoader


class DatabaseOperations(operations.DatabaseOperations):
    def adapt_json_value(self, value: Any, encoder: type[json.JSONEncoder] | None) -> Any:
        return Json(value, dumps=lambda data: json.dumps(data, cls=encoder))


class DatabaseWrapper(base.DatabaseWrapper):
    data_types = base.DatabaseWrapper.data_types | {"JSONField": "json"}
    ops_class = DatabaseOperations

    def get_new_connection(self, conn_params: Any) -> Any:
        connection = super().get_new_connection(conn_params)
        connection.adapters.register_loader("json", TextLoader)  # the field does its own decoding
        return connection
