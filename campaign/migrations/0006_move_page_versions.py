"""Pages' versions join those of other texts, and titles behind labels leave the search words."""

from typing import Any

from django.apps.registry import Apps
from django.db import migrations

from campaign.text.links import labels_only
from campaign.text.spelling import simplify


def move_versions(apps: Apps, schema_editor: object) -> None:
    old_model: Any = apps.get_model("campaign", "PageVersion")  # type: ignore[misc]
    old_versions = old_model.objects.select_related("page", "replaced_by")
    versions = apps.get_model("campaign", "Version").objects
    for page_id in set(old_versions.values_list("page", flat=True)):
        olds = list(old_versions.filter(page=page_id).order_by("pk"))
        # Any version up to a GM's last change may hold what that cut.
        last_secret = max(
            (old.pk for old in olds if old.secret or old.replaced_by.role != "player"), default=0
        )
        for old in olds:
            versions.create(
                campaign_id=old.page.campaign_id,
                kind="page",
                owner=old.page.uid,
                replaced_by_id=old.replaced_by_id,
                replaced_at=old.replaced_at,
                private=old.pk <= last_secret or old.page.gm_only,
                length=len(old.body),
                text=old.body,
            )


def index_labels_only(apps: Apps, schema_editor: object) -> None:
    pages = apps.get_model("campaign", "Page").objects
    for pk in list(pages.filter(body__contains="[[").values_list("pk", flat=True)):
        title, body = pages.values_list("title", "body").get(pk=pk)
        pages.filter(pk=pk).update(words=simplify(f"{title}\n{labels_only(body)}"))


class Migration(migrations.Migration):
    dependencies = [("campaign", "0005_versions")]

    operations = [
        migrations.RunPython(move_versions, migrations.RunPython.noop),
        migrations.RunPython(index_labels_only, migrations.RunPython.noop),
    ]
