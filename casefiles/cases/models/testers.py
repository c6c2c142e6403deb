"""Links that let testers play a draft, and what those testers say. None of it is part of a case."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from casefiles.cases.models.case import Case, new_secret
from casefiles.cases.models.pages import Card, Document
from casefiles.formats.limits import MAX_NAME

CLOSING_QUESTIONS = {
    "best": _("What did you enjoy most?"),
    "stuck": _("Where were you stuck, lost or bored?"),
    "fair": _("Was the solution fair? If not, what was missing?"),
}


class Invitation(models.Model):
    """A tester's link. Deleting it deletes the games that were started from it."""

    case = models.ForeignKey(Case, models.CASCADE, related_name="invitations")
    name = models.CharField(max_length=MAX_NAME, blank=True)
    secret = models.CharField(max_length=32, default=new_secret, unique=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]
        default_permissions = ()

    def __str__(self) -> str:
        return f"the link for {self.name}" if self.name else "the testers’ link"


class Comment(models.Model):
    """On a page, on the whole case, or in answer to a closing `question`. It outlasts its game and link."""

    case = models.ForeignKey(Case, models.CASCADE, related_name="comments")
    # Rows and not numbers, so that it follows a renumbering.
    card = models.ForeignKey(Card, models.SET_NULL, null=True, related_name="comments")
    document = models.ForeignKey(Document, models.SET_NULL, null=True, related_name="comments")
    # The page's number, letter or name, and its title, as the tester saw them.
    page = models.CharField(max_length=12, blank=True)
    title = models.CharField(max_length=MAX_NAME, blank=True)
    question = models.CharField(max_length=12, blank=True)
    text = models.TextField()
    count = models.PositiveIntegerField()
    after_the_end = models.BooleanField(default=False)
    tester = models.TextField(blank=True)
    game = models.UUIDField(db_index=True)
    seat = models.PositiveBigIntegerField()
    made_at = models.DateTimeField(default=timezone.now)
    done = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]
        default_permissions = ()

    def __str__(self) -> str:
        return self.text[:40]

    @property
    def former_name(self) -> str:
        """What the tester saw its card or document called, if that has changed or it is gone."""
        then = f"{self.page}. {self.title}"
        is_numbered = self.page.isdecimal() or len(self.page) == 1
        return then if is_numbered and then != str(self.card or self.document) else ""
