from django.db import connection


def take_turn(name: str) -> None:
    """Wait for any other transaction that gave this name. On SQLite, writers already go one at a time."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(hashtextextended(%s, 0))", [name])
