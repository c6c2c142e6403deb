from django.db import models

from casefiles.play.models.games import Game


class Board(models.Model):
    """A game has one once somebody has arranged its board."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="board")
    # As casefiles.play.board.arrangement writes it.
    arrangement = models.JSONField()

    def __str__(self) -> str:
        return f"The board of {self.game}"
