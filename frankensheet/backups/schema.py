"""An older release must not open a newer database: it would save rows without the newer columns."""

from collections.abc import Iterable

from django.db.migrations.loader import MigrationLoader

from rules.refusal import Refusal


def refuse_newer(applied: Iterable[tuple[str, str]], what: str) -> None:
    loader = MigrationLoader(None, load=False)
    loader.load_disk()
    known = set(loader.disk_migrations)
    known.update(squashed for migration in loader.disk_migrations.values() for squashed in migration.replaces)
    if unknown := set(applied) - known:
        raise Refusal(
            f"{what} was written by a newer Frankensheet (it has {'.'.join(max(unknown))}). "
            "Upgrade this one, or restore a backup from before that upgrade."
        )
