from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0002_straighten_quotes"),
    ]

    operations = [
        migrations.AddField(
            model_name="webhook",
            name="keeps_its_place",
            field=models.BooleanField(default=False),
        ),
    ]
