from django.apps import AppConfig


class PlayConfig(AppConfig):
    name = "casefiles.play"

    def ready(self) -> None:
        # It listens for games that finish.
        from casefiles.play import events  # noqa: F401
