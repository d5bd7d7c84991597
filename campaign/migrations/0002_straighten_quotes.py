"""Names and search words lose their curly quotes and invisible characters, as what is typed now does."""

from django.apps.registry import Apps
from django.db import migrations

from campaign.text.spelling import simplify


def refold(name: str) -> str:
    return " ".join(simplify(name).split())


def refold_usernames(apps: Apps, schema_editor: object) -> None:
    users = apps.get_model("campaign", "User").objects
    for pk, username in list(users.order_by("pk").values_list("pk", "username")):
        # One that would become empty, or someone else's, stays as it is. Signing in looks for that first.
        if username and refold(username) and not users.filter(username=refold(username)).exists():
            users.filter(pk=pk).update(username=refold(username))


def refold_texts(apps: Apps, schema_editor: object) -> None:
    for model, column, change in (
        ("PageName", "folded", refold),
        ("Link", "folded", refold),
        ("Page", "words", simplify),
        ("Page", "gm_words", simplify),
        ("Entry", "words", simplify),
        ("Entry", "gm_words", simplify),
    ):
        rows = apps.get_model("campaign", model).objects
        last = 0
        while batch := list(rows.filter(pk__gt=last).order_by("pk").values_list("pk", column)[:500]):
            for pk, text in batch:
                if change(text) != text:
                    rows.filter(pk=pk).update(**{column: change(text)})
            last = batch[-1][0]


class Migration(migrations.Migration):
    dependencies = [("campaign", "0001_initial")]

    operations = [
        migrations.RunPython(refold_usernames, migrations.RunPython.noop),
        migrations.RunPython(refold_texts, migrations.RunPython.noop),
    ]
