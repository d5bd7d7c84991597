"""Pages are no longer cached under a revision, and each server counts a campaign's actions for itself."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("campaign", "0007_delete_pageversion")]

    operations = [
        migrations.RemoveField("campaign", "revision"),
        migrations.RemoveField("campaign", "actions"),
        migrations.RenameField("campaign", "actions_minute", "last_used_minute"),
    ]
