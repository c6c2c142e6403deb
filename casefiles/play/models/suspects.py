from django.db import models

from casefiles.frame.limits import MAX_NAME_LENGTH
from casefiles.play.models.games import Game


class Dossier(models.Model):
    """What a table makes of one person. One of the case's cast has none until something is written."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="dossiers", db_index=False)
    # A person's id in the cast, or a random key for one whom the players added.
    key = models.CharField(max_length=32)
    # Only for one whom the players added.
    name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    stamp = models.CharField(max_length=12, blank=True)
    motive = models.TextField(blank=True)
    means = models.TextField(blank=True)
    alibi = models.TextField(blank=True)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["game", "key"], name="one_dossier_per_person")]

    def __str__(self) -> str:
        return self.name or self.key
