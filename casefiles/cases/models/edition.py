from typing import Any

from django.db import models

from casefiles.formats.limits import MAX_NAME

# Of a draft's editions that have no number, these many are listed and never removed.
SNAPSHOTS_KEPT = 10


class Edition(models.Model):
    """A case frozen for play, pictures included. It never changes, and it outlives its case."""

    case = models.ForeignKey("Case", models.SET_NULL, null=True, related_name="editions")
    # None for one that was never on the shelf: a play-test's, or a box that a table set up itself.
    number = models.PositiveIntegerField(null=True)
    slug = models.SlugField(max_length=100)
    title = models.CharField(max_length=MAX_NAME)
    series = models.CharField(max_length=MAX_NAME, blank=True)
    # What all editions of a case and of its translations share, whatever becomes of their slugs.
    story = models.SlugField(max_length=100)
    is_translation = models.BooleanField(default=False)
    boxed = models.BooleanField(default=False)
    # The case in the file format, and the stored file for each picture's name.
    data = models.JSONField()
    pictures = models.JSONField(default=dict)
    # As in checkcase's JSON, with `route`, a shortest walkthrough's lines. None where there is no par.
    par = models.JSONField(null=True)
    digest = models.CharField(max_length=64, db_index=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["case", "number"], name="one_edition_per_number")]

    def __str__(self) -> str:
        return f"{self.title}, edition {self.number}" if self.number else self.title

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise ValueError("An edition is frozen: publish a new one instead.")
        super().save(*args, **kwargs)
