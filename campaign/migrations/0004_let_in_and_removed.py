"""Present owners may still start campaigns, and a seat whose player was removed stops waiting for them."""

from django.apps.registry import Apps
from django.db import migrations, models


def let_owners_in(apps: Apps, schema_editor: object) -> None:
    apps.get_model("campaign", "User").objects.filter(seats__role="owner").update(may_start_campaigns=True)


def mark_the_removed(apps: Apps, schema_editor: object) -> None:
    """Only the feed tells them from those whose seats came in an import."""
    entries = apps.get_model("campaign", "Entry").objects.filter(kind="table").order_by("sequence")
    for seat in apps.get_model("campaign", "Member").objects.filter(user=None):
        removal, comeback = f"removes {seat.name} from the table", f"gives {seat.name} their seat back"
        told = entries.filter(campaign=seat.campaign_id).values_list("data", flat=True)
        news = [data["text"] for data in told if data.get("text") in (removal, comeback)]
        if news and news[-1] == removal:
            seat.removed = True
            seat.save(update_fields=["removed"])


class Migration(migrations.Migration):
    dependencies = [("campaign", "0003_webhook_keeps_its_place")]

    operations = [
        migrations.AddField("member", "removed", models.BooleanField(default=False)),
        migrations.AddField("user", "may_start_campaigns", models.BooleanField(default=False)),
        migrations.RunPython(let_owners_in, migrations.RunPython.noop),
        migrations.RunPython(mark_the_removed, migrations.RunPython.noop),
    ]
