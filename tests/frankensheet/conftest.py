import pytest


@pytest.fixture
def on_sqlite(monkeypatch):
    """The programs that a test starts use their data folder, whatever the suite runs on."""
    monkeypatch.delenv("DATABASE_URL", raising=False)
    monkeypatch.delenv("DJANGO_SETTINGS_MODULE")
