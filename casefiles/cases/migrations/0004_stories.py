"""Drafts that are already there keep format 1, and each gets a story that outlasts its slug."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import F


def settle_existing(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    drafts, editions = apps.get_model("cases", "Case").objects, apps.get_model("cases", "Edition").objects
    drafts.update(format=1, own_story=F("slug"), story=F("slug"))
    drafts.exclude(bundled_files="").update(visitors_may_print=True, visitors_may_download=True)
    editions.exclude(story=F("slug")).update(is_translation=True)

    # A case that was renamed gets back the editions and translations that it left under its old slugs.
    own_editions = editions.filter(is_translation=False).exclude(case=None).order_by("pk")
    known_as = {
        (owner, old): now for owner, old, now in own_editions.values_list("case__owner", "slug", "case__slug")
    }
    known_as |= {(owner, slug): slug for owner, slug in drafts.values_list("owner", "slug")}
    for draft in drafts.all():
        editions.filter(case=draft, is_translation=False).update(story=draft.slug)
        for pk, story in list(editions.filter(case=draft, is_translation=True).values_list("pk", "story")):
            editions.filter(pk=pk).update(story=known_as.get((draft.owner_id, story), story))
        if original := known_as.get((draft.owner_id, draft.translation_of)):
            drafts.filter(pk=draft.pk).update(story=original)


class Migration(migrations.Migration):
    dependencies = [("cases", "0003_format_2")]
    operations = [migrations.RunPython(settle_existing, migrations.RunPython.noop)]
