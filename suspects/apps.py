from django.apps import AppConfig, apps
from django.db.models.signals import post_migrate


class SuspectsConfig(AppConfig):
    name = "suspects"

    def ready(self) -> None:
        from suspects import checks  # noqa: F401
        from suspects.groups import make_groups

        # Not a data migration: Django makes permissions only once the migrations have run.
        post_migrate.connect(make_groups, sender=apps.get_app_config("play"))
