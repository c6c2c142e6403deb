from django.apps import AppConfig


class PlayConfig(AppConfig):
    name = "casefiles.play"

    def ready(self) -> None:
        # They listen for games that finish, and for testers' links that are revoked.
        from casefiles.play import events, trials  # noqa: F401
