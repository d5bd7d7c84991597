import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0002_straighten_quotes"),
        ("play", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="conversation",
            name="confidant",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="campaign.member",
            ),
        ),
        migrations.AddField(
            model_name="conversation",
            name="private",
            field=models.BooleanField(default=False),
        ),
    ]
