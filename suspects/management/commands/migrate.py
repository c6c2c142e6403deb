from typing import Any

from django.core.management.commands import migrate
from django.db import connections, transaction


class Command(migrate.Command):
    """Django's, all or nothing. It would commit a migration, its record and the groups one by one."""

    def handle(self, *args: Any, **options: Any) -> None:
        self.connection = connections[options["database"]]
        # SQLite alters tables only with its foreign keys off, and cannot turn them off in a transaction.
        with self.connection.constraint_checks_disabled(), transaction.atomic(options["database"]):
            super().handle(*args, **options)

    def migration_progress_callback(self, action: str, *args: Any, **kwargs: Any) -> None:
        if action.endswith("apply_success") and self.connection.vendor == "postgresql":
            # It refuses to alter a table while checks on an earlier migration's rows are pending.
            self.connection.check_constraints()
        super().migration_progress_callback(action, *args, **kwargs)
