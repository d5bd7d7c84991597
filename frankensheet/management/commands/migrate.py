import sys
from typing import Any

from django.apps import apps
from django.core.management.commands import migrate
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.db.models.signals import pre_migrate

from frankensheet.backups import schema, taking
from rules.refusal import Refusal


class Command(migrate.Command):
    help = "Updates the database's schema, after backing it up. Refuses a database from a newer release."

    def run_from_argv(self, argv: list[str]) -> None:
        try:
            super().run_from_argv(argv)
        except Refusal as reason:
            sys.exit(str(reason))

    def handle(self, *args: Any, **options: Any) -> None:
        applied = MigrationRecorder(connection).applied_migrations()
        schema.refuse_newer(applied, "The database")

        def back_up(plan: list[Any], **kwargs: Any) -> None:
            if plan and applied and taking.possible():
                self.stdout.write(f"Backed up to {taking.before_migration(len(applied))} before migrating.")

        # Django signals once for each app, when it knows what it will do.
        once = apps.get_app_config("campaign")
        pre_migrate.connect(back_up, once)
        try:
            super().handle(*args, **options)
        finally:
            pre_migrate.disconnect(back_up, once)
