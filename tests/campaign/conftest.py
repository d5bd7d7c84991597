import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor


@pytest.fixture
def first_release(transactional_db):
    """The campaign app's models, on tables as the first release had them. Upgrade with `migrate`."""
    first = ("campaign", "0001_initial")
    executor = MigrationExecutor(connection)
    executor.migrate([first])
    yield executor.loader.project_state(first).apps.get_app_config("campaign")
    executor = MigrationExecutor(connection)
    executor.migrate(executor.loader.graph.leaf_nodes())
