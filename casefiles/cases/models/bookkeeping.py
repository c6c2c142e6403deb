"""What the admin remembers about drafts. None of it is part of a case."""

from django.conf import settings
from django.db import models
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from casefiles.cases.models.case import Case


class Checkup(models.Model):
    """The checker's full report on one version of a draft, and whether a search is under way."""

    case = models.OneToOneField(Case, models.CASCADE, primary_key=True, related_name="+")
    digest = models.CharField(max_length=64, blank=True)
    report = models.JSONField(null=True)
    checked_at = models.DateTimeField(null=True)
    searching_until = models.DateTimeField(null=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"The report on {self.case}"


class TranslatedFrom(models.Model):
    """The original's texts on one page, as they were when the translator last saved that page."""

    case = models.ForeignKey(Case, models.CASCADE, related_name="translated_from")
    page = models.CharField(max_length=250)
    texts = models.JSONField()

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["case", "page"], name="one_original_per_page")]

    def __str__(self) -> str:
        return self.page


class DeletedCase(models.Model):
    """Whose a story was, and under which slug, so that it comes back to nobody else."""

    story = models.SlugField(max_length=100, unique=True)
    slug = models.SlugField(max_length=100)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.slug


@receiver(pre_delete, sender=Case)
def remember_owner(instance: Case, **signal: object) -> None:
    if instance.own_story:
        last = {"slug": instance.slug, "owner_id": instance.owner_id}
        DeletedCase.objects.update_or_create(story=instance.own_story, defaults=last)


class Receipt(models.Model):
    """A form that has been acted on, so that a second click gets the same answer and does nothing."""

    digest = models.CharField(max_length=64, primary_key=True)
    message = models.TextField()
    address = models.TextField()
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.message
