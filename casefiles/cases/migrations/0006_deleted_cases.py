"""Nothing says whose the cases were that have been deleted so far, so they count as nobody's."""

import django.db.models.deletion
from django.apps.registry import Apps
from django.conf import settings
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def record_deleted(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    drafts, editions = apps.get_model("cases", "Case").objects, apps.get_model("cases", "Edition").objects
    left = editions.filter(case=None, is_translation=False).exclude(story__in=drafts.values("own_story"))
    for story, slug in dict(left.order_by("pk").values_list("story", "slug")).items():
        apps.get_model("cases", "DeletedCase").objects.create(story=story, slug=slug)


class Migration(migrations.Migration):
    dependencies = [("cases", "0005_testers"), migrations.swappable_dependency(settings.AUTH_USER_MODEL)]
    operations = [
        migrations.CreateModel(
            name="DeletedCase",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("story", models.SlugField(max_length=100, unique=True)),
                ("slug", models.SlugField(max_length=100)),
                (
                    "owner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={"default_permissions": ()},
        ),
        migrations.RunPython(record_deleted, migrations.RunPython.noop),
    ]
