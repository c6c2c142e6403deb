from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("play", "0007_testers")]

    # True for the events that exist, and False for those to come.
    operations = [
        migrations.AddField("event", "needs_no_declaring", models.BooleanField(default=True)),
        migrations.AlterField("event", "needs_no_declaring", models.BooleanField(default=False)),
    ]
