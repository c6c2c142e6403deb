from django.db import models

from casefiles.cases.models.case import Case, Picture
from casefiles.cases.models.pages import Card, Document, Link


class Question(models.Model):
    case = models.ForeignKey(Case, models.CASCADE, related_name="questions")
    position = models.PositiveIntegerField(default=0)
    text = models.TextField()
    answer = models.TextField(blank=True)
    # A list of lines, each a list of spellings.
    accept = models.JSONField(default=list, blank=True)
    reject = models.JSONField(default=list, blank=True)
    points = models.JSONField(default=list, blank=True)
    hints = models.JSONField(default=list, blank=True)
    options = models.JSONField(default=list, blank=True)
    right_examples = models.JSONField(default=list, blank=True)
    wrong_examples = models.JSONField(default=list, blank=True)

    class Meta:
        ordering = ["position", "id"]

    def __str__(self) -> str:
        return self.text


class Evidence(models.Model):
    """One way to deduce a question's answer. Any one of a question's rows is enough."""

    question = models.ForeignKey(Question, models.CASCADE, related_name="evidence")
    cards = models.ManyToManyField(Card, blank=True, related_name="evidence")
    documents = models.ManyToManyField(Document, blank=True, related_name="evidence")
    links = models.ManyToManyField(Link, blank=True, related_name="evidence")

    class Meta:
        ordering = ["id"]
        verbose_name_plural = "evidence"

    def __str__(self) -> str:
        return f"Evidence for “{self.question}”"


class Deduction(models.Model):
    """One step of a question's reasoning, and what it rests on."""

    question = models.ForeignKey(Question, models.CASCADE, related_name="reasoning")
    text = models.TextField(blank=True)
    cards = models.ManyToManyField(Card, blank=True, related_name="deductions")
    documents = models.ManyToManyField(Document, blank=True, related_name="deductions")
    links = models.ManyToManyField(Link, blank=True, related_name="deductions")

    class Meta:
        ordering = ["id"]
        default_permissions = ()

    def __str__(self) -> str:
        return self.text


class Scene(models.Model):
    """A part of the solution after its first, which is in the case's own row."""

    case = models.ForeignKey(Case, models.CASCADE, related_name="scenes")
    text = models.TextField(blank=True)
    picture = models.ForeignKey(Picture, models.SET_NULL, null=True, blank=True, related_name="+")
    alt = models.TextField(blank=True)
    settles = models.ManyToManyField(Question, blank=True, related_name="scenes")

    class Meta:
        ordering = ["id"]
        default_permissions = ()

    def __str__(self) -> str:
        return self.text
