from django.db import models

from casefiles.cases.models import Invitation
from casefiles.play.models.games import Game


class Trial(models.Model):
    """A play-test that was started from a tester's link."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="trial")
    invitation = models.ForeignKey(Invitation, models.CASCADE, related_name="trials")
    # The draft's row for each card's number and document's letter, as they were when the game began.
    rows = models.JSONField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"A game from {self.invitation}"
