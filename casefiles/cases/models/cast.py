"""The people of a case, and the look of its symbols."""

from django.db import models

from casefiles.cases.models.case import Case, Picture
from casefiles.cases.models.pages import Card
from casefiles.formats.limits import MAX_NAME


class Person(models.Model):
    case = models.ForeignKey(Case, models.CASCADE, related_name="cast")
    name = models.CharField(max_length=MAX_NAME)
    role = models.CharField(max_length=MAX_NAME, blank=True)
    aliases = models.JSONField(default=list, blank=True)
    card = models.ForeignKey(Card, models.SET_NULL, null=True, blank=True, related_name="portrays")

    class Meta:
        ordering = ["id"]
        default_permissions = ()

    def __str__(self) -> str:
        return self.name


class Symbol(models.Model):
    """Cards and locks know a symbol by its name, and need no such row."""

    case = models.ForeignKey(Case, models.CASCADE, related_name="symbols")
    name = models.CharField(max_length=MAX_NAME)
    icon = models.CharField(max_length=MAX_NAME, blank=True)
    picture = models.ForeignKey(Picture, models.SET_NULL, null=True, blank=True, related_name="+")

    class Meta:
        ordering = ["id"]
        default_permissions = ()

    def __str__(self) -> str:
        return self.name
