"""What leaderboards and charts read in place of the games. `play.results` writes these rows."""

from django.db import models

from casefiles.cases.models import Edition
from casefiles.formats.limits import MAX_NAME
from casefiles.frame.limits import MAX_NAME_LENGTH
from casefiles.play.models.games import Game


class OpenResults(models.Manager["Result"]):
    def get_queryset(self) -> models.QuerySet["Result"]:
        return super().get_queryset().filter(sealed=False)


class Result(models.Model):
    """A finished game's ranked sheet. Archived and relaxed games have none, and neither have play-tests."""

    game = models.OneToOneField(Game, models.CASCADE, related_name="result")
    edition = models.ForeignKey(Edition, models.PROTECT, related_name="results")
    team = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    replay = models.BooleanField()
    started_at = models.DateTimeField()
    # Worked out already, so that breaking a seal costs nothing, but not to be shown.
    sealed = models.BooleanField(default=False)
    # Empty for the table's sheet, or else the best player's name. None in rows from before it was kept.
    sheet = models.CharField(max_length=MAX_NAME_LENGTH, null=True)  # noqa: DJ001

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
    # Cards shown to the wrong person.
    missed = models.PositiveIntegerField(default=0)
    overturned = models.PositiveIntegerField()
    # Right answers given before the table held their evidence.
    early = models.PositiveIntegerField()
    unjudged = models.PositiveIntegerField()

    # These two are text, because counting characters is far quicker than grouping a row for each item.
    # A 1 or a 0 for each card in order of number: whether it was drawn.
    cards = models.TextField(blank=True)
    # Each question's last box, with spaces between: negative unless it was right, and 0 for no answer.
    boxes = models.TextField(blank=True)

    with_sealed = models.Manager["Result"]()
    objects = OpenResults()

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
