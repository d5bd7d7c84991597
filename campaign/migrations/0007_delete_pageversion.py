from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("campaign", "0006_move_page_versions")]

    operations = [migrations.DeleteModel(name="PageVersion")]
