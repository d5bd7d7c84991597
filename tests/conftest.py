import threading

import pytest
from django.db import connection
from hypothesis import settings

from frankensheet.server import serving
from tests.cast import Table
from tests.dice import LoadedDice
from tests.processes import launch  # noqa: F401

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

collect_ignore = [] if connection.vendor == "postgresql" else ["postgres"]


def pytest_sessionstart():
    serving.collect_static()


def uses_the_database(test):
    return (
        {"db", "transactional_db", "django_db_setup"} & set(test.fixturenames)
        or test.get_closest_marker("django_db")
        or test.path.parent.name == "postgres"
    )


def pytest_collection_modifyitems(config, items):
    """The run on PostgreSQL repeats only what it can change."""
    if connection.vendor == "postgresql":
        config.hook.pytest_deselected(items=[test for test in items if not uses_the_database(test)])
        items[:] = filter(uses_the_database, items)


@pytest.fixture
def dice(monkeypatch):
    loaded = LoadedDice()
    monkeypatch.setattr("rules.dice._entropy", loaded)
    yield loaded
    assert not loaded.loaded, "fewer dice were rolled than the test expected"


@pytest.fixture
def table(db):
    return Table()


@pytest.fixture(scope="session")
def running_server(django_db_setup):
    """The real server, in a thread, so that a test can reach its database and load its dice."""
    listener = serving.listen("127.0.0.1", 0)
    uvicorn = serving.build()
    thread = threading.Thread(target=uvicorn.run, args=([listener],), daemon=True)
    thread.start()
    yield f"http://127.0.0.1:{listener.getsockname()[1]}"
    uvicorn.should_exit = True
    thread.join()


@pytest.fixture
def site(running_server, transactional_db):
    return running_server
