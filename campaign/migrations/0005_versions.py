import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import campaign.models.campaigns


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0004_let_in_and_removed"),
    ]

    operations = [
        migrations.AddField(
            model_name="page",
            name="players_links",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.CreateModel(
            name="Version",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("uid", models.CharField(default=campaign.models.campaigns.new_uid, max_length=16)),
                ("kind", models.SlugField(db_index=False, max_length=20)),
                ("owner", models.SlugField(db_index=False, max_length=20)),
                ("replaced_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("private", models.BooleanField(default=True)),
                ("lost", models.PositiveIntegerField(default=0)),
                ("length", models.PositiveIntegerField()),
                ("text", models.TextField()),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="versions",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "confidant",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="campaign.member",
                    ),
                ),
                (
                    "replaced_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT, related_name="+", to="campaign.member"
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="version",
            index=models.Index(fields=["campaign", "kind", "owner"], name="versions_by_text"),
        ),
        migrations.AddConstraint(
            model_name="version",
            constraint=models.UniqueConstraint(fields=("campaign", "uid"), name="one_version_for_each_uid"),
        ),
    ]
