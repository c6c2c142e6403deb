import secrets

from django.conf import settings
from django.db import models

from casefiles.formats.limits import MAX_LABEL, MAX_NAME
from casefiles.rules.case import DIFFICULTIES, LATEST_FORMAT


def new_secret() -> str:
    return secrets.token_urlsafe(16)


class Case(models.Model):
    """A draft: the rows that authors edit. Groups play its `published` edition."""

    format = models.PositiveSmallIntegerField(default=LATEST_FORMAT, editable=False)
    slug = models.SlugField(max_length=100, unique=True)
    title = models.CharField(max_length=MAX_NAME)
    series = models.CharField(max_length=MAX_NAME, blank=True)
    chapter = models.PositiveIntegerField(null=True, blank=True)
    language = models.CharField(max_length=25, default="en")
    translation_of = models.SlugField(max_length=100, blank=True, db_index=False)
    author = models.CharField(max_length=MAX_NAME, blank=True)
    licence = models.CharField(max_length=MAX_NAME, blank=True)
    minutes = models.PositiveIntegerField(null=True, blank=True)
    age = models.PositiveIntegerField(null=True, blank=True, default=None)
    difficulty = models.CharField(
        max_length=10, choices=[(one, one.capitalize()) for one in DIFFICULTIES], blank=True, default=""
    )
    content_note = models.CharField(max_length=MAX_LABEL, blank=True, default="")
    deck = models.PositiveIntegerField(null=True, blank=True)

    # `own_story` is given once and outlasts any change of slug. `story` is the same or, in a translation,
    # the original's. Both are empty until `stories.settle_story` has seen the draft.
    own_story = models.SlugField(max_length=100, blank=True, editable=False)
    story = models.SlugField(max_length=100, blank=True, editable=False)

    cover_text = models.TextField(blank=True)
    cover_picture = models.ForeignKey("Picture", models.SET_NULL, null=True, blank=True, related_name="+")
    cover_alt = models.TextField(blank=True)
    introduction_text = models.TextField(blank=True)
    introduction_picture = models.ForeignKey(
        "Picture", models.SET_NULL, null=True, blank=True, related_name="+"
    )
    introduction_alt = models.TextField(blank=True)
    solution_text = models.TextField(blank=True)
    solution_picture = models.ForeignKey("Picture", models.SET_NULL, null=True, blank=True, related_name="+")
    solution_alt = models.TextField(blank=True)

    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="owned_cases"
    )
    editors = models.ManyToManyField(settings.AUTH_USER_MODEL, blank=True, related_name="edited_cases")
    published = models.ForeignKey("Edition", models.SET_NULL, null=True, blank=True, related_name="+")
    unlisted = models.BooleanField(default=False)
    secret = models.CharField(max_length=32, default=new_secret, editable=False)
    visitors_may_print = models.BooleanField(default=False)
    visitors_may_download = models.BooleanField(default=False)

    # For a case that ships with the app: its files, and its draft, as they were when last loaded.
    bundled_files = models.CharField(max_length=64, blank=True, editable=False)
    bundled_draft = models.CharField(max_length=64, blank=True, editable=False)

    class Meta:
        ordering = ["series", "chapter", "title"]
        permissions = [("edit_all_cases", "Can edit every author's cases")]

    def __str__(self) -> str:
        return self.title

    @property
    def is_translation(self) -> bool:
        return self.story != self.own_story


class Picture(models.Model):
    """`file` is named by its contents and never changed or removed, since editions point at it."""

    case = models.ForeignKey(Case, models.CASCADE, related_name="pictures")
    name = models.CharField(max_length=MAX_NAME)
    file = models.CharField(max_length=100, editable=False)

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["case", "name"], name="one_picture_per_name")]

    def __str__(self) -> str:
        return self.name


class Threshold(models.Model):
    case = models.ForeignKey(Case, models.CASCADE, related_name="thresholds")
    up_to = models.PositiveIntegerField(null=True, blank=True)
    points = models.PositiveIntegerField()

    class Meta:
        ordering = [models.F("up_to").asc(nulls_last=True), "id"]

    def __str__(self) -> str:
        return f"{self.points} points " + (
            "after that" if self.up_to is None else f"up to {self.up_to} cards"
        )


class Rating(models.Model):
    case = models.ForeignKey(Case, models.CASCADE, related_name="ratings")
    minimum = models.PositiveIntegerField()
    text = models.TextField()

    class Meta:
        ordering = ["minimum", "id"]

    def __str__(self) -> str:
        return f"From {self.minimum} points"
