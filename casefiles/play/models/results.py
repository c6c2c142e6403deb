"""What leaderboards and charts read in place of the games. `play.results` writes these rows."""

from django.db import models

from casefiles.cases.models import Edition
from casefiles.formats.limits import MAX_NAME
from casefiles.frame.limits import MAX_NAME_LENGTH
from casefiles.play.models.games import Game


class Result(models.Model):
    """The table's sheet. Sealed, archived and relaxed games have none, and neither have play-tests."""

    game = models.OneToOneField(Game, models.CASCADE, related_name="result")
    edition = models.ForeignKey(Edition, models.PROTECT, related_name="results")
    team = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    replay = models.BooleanField()
    started_at = models.DateTimeField()

    # Equal for games whose thresholds and points are the same, and only those are ranked together.
    scale = models.CharField(max_length=16)
    # Equal where the questions and the cards' numbers match too, and only those are charted together.
    questionnaire = models.CharField(max_length=16)
    total = models.PositiveIntegerField()
    most = models.PositiveIntegerField()
    tie_break = models.PositiveIntegerField()
    drawn = models.PositiveIntegerField()

    hints = models.PositiveIntegerField()
    undos = models.PositiveIntegerField()
    overturned = models.PositiveIntegerField()
    # Right answers given before the table held their evidence.
    early = models.PositiveIntegerField()
    unjudged = models.PositiveIntegerField()

    # These two are text, because counting characters is far quicker than grouping a row for each item.
    # A 1 or a 0 for each card in order of number: whether it was drawn.
    cards = models.TextField(blank=True)
    # Each question's last box, with spaces between: negative unless it was right, and 0 for no answer.
    # Empty where the players kept only sheets of their own.
    boxes = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"{self.total} out of {self.most}"


class Miss(models.Model):
    """A last answer, on any sheet, that was not right or that the app did not recognise as right."""

    result = models.ForeignKey(Result, models.CASCADE, related_name="misses")
    question = models.PositiveIntegerField()
    text = models.TextField()
    # The same for answers that differ only in case, accents or punctuation.
    words = models.CharField(max_length=MAX_NAME)
    right = models.BooleanField()

    class Meta:
        verbose_name_plural = "misses"

    def __str__(self) -> str:
        return self.text[:40]
