from django.db import models

from casefiles.cases.models.case import Case, Picture
from casefiles.formats.limits import MAX_LABEL, MAX_NAME
from casefiles.rules.case import ACTION_KINDS, CARD_KINDS, COLOURS


def _choices(values: tuple[str, ...]) -> list[tuple[str, str]]:
    return [(value, value) for value in values]


class Page(models.Model):
    title = models.CharField(max_length=MAX_NAME, blank=True)
    text = models.TextField(blank=True)
    picture = models.ForeignKey(Picture, models.SET_NULL, null=True, blank=True, related_name="+")
    alt = models.TextField(blank=True)

    class Meta:
        abstract = True


class Card(Page):
    case = models.ForeignKey(Case, models.CASCADE, related_name="cards")
    number = models.PositiveIntegerField()
    kind = models.CharField(max_length=10, choices=_choices(CARD_KINDS), blank=True)
    symbols = models.JSONField(default=list, blank=True)
    marks = models.JSONField(default=list, blank=True)
    unlock_label = models.CharField(max_length=MAX_LABEL, blank=True)
    # The parts of its lock of which there is one at most. The others are its `conditions`.
    unlock_words = models.JSONField(default=list, blank=True)
    shown_card = models.ForeignKey(
        "self", models.SET_NULL, null=True, blank=True, default=None, related_name="unlocks_when_shown"
    )
    shown_to = models.ForeignKey(
        "self", models.SET_NULL, null=True, blank=True, default=None, related_name="unlocks_when_confronted"
    )
    shrug = models.TextField(blank=True, default="")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["case", "number"], name="one_card_per_number")]

    def __str__(self) -> str:
        return f"{self.number}. {self.title}"


class Document(Page):
    case = models.ForeignKey(Case, models.CASCADE, related_name="documents")
    letter = models.CharField(max_length=1)

    class Meta:
        ordering = ["letter"]
        constraints = [models.UniqueConstraint(fields=["case", "letter"], name="one_document_per_letter")]

    def __str__(self) -> str:
        return f"{self.letter}. {self.title}"


class Action(models.Model):
    """A lead on `card` or `document` or, with neither, on the introduction."""

    case = models.ForeignKey(Case, models.CASCADE, related_name="actions")
    card = models.ForeignKey(Card, models.CASCADE, null=True, blank=True, related_name="actions")
    document = models.ForeignKey(Document, models.CASCADE, null=True, blank=True, related_name="actions")
    position = models.PositiveIntegerField(default=0)
    kind = models.CharField(max_length=12, choices=_choices(ACTION_KINDS))
    target_card = models.ForeignKey(Card, models.CASCADE, null=True, blank=True, related_name="ways_in")
    target_document = models.ForeignKey(
        Document, models.CASCADE, null=True, blank=True, related_name="ways_in"
    )
    label = models.CharField(max_length=MAX_LABEL, blank=True)
    x = models.FloatField(null=True, blank=True)
    y = models.FloatField(null=True, blank=True)

    class Meta:
        ordering = ["position", "id"]

    def __str__(self) -> str:
        return f"{self.kind}: {self.label}"


class Link(models.Model):
    case = models.ForeignKey(Case, models.CASCADE, related_name="links")
    name = models.CharField(max_length=MAX_NAME)
    colour = models.CharField(max_length=10, choices=_choices(COLOURS))
    first = models.ForeignKey(Card, models.CASCADE, related_name="links_as_first")
    second = models.ForeignKey(Card, models.CASCADE, related_name="links_as_second")
    conclusion = models.TextField(blank=True)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["case", "name"], name="one_link_per_name")]

    def __str__(self) -> str:
        return self.name


class UnlockCondition(models.Model):
    """One part of a card's lock: `count` of a symbol, another card drawn, or a link found."""

    card = models.ForeignKey(Card, models.CASCADE, related_name="conditions")
    # Rows with the same number are one alternative of an either-lock. Rows with none must always hold.
    alternative = models.PositiveIntegerField(null=True, blank=True)
    symbol = models.CharField(max_length=MAX_NAME, blank=True)
    count = models.PositiveIntegerField(default=1)
    needs_card = models.ForeignKey(Card, models.CASCADE, null=True, blank=True, related_name="unlocks")
    needs_link = models.ForeignKey(Link, models.CASCADE, null=True, blank=True, related_name="unlocks")

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.count} × {self.symbol}" if self.symbol else str(self.needs_card or self.needs_link)


class Choice(models.Model):
    """Cards of which a game can draw only one."""

    case = models.ForeignKey(Case, models.CASCADE, related_name="choices")
    cards = models.ManyToManyField(Card, related_name="choices")

    class Meta:
        ordering = ["id"]
        default_permissions = ()

    def __str__(self) -> str:
        return "A choice of cards"
