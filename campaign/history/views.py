from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaign.access import Viewer
from campaign.history import versions
from campaign.models import Version
from campaign.web.decorators import page, slow_action
from campaign.web.replies import done, go_to

ON_A_PAGE = 8


@page
def earlier(request: HttpRequest, viewer: Viewer, text_kind: str, owner: str) -> HttpResponse:
    restorable = versions.find(viewer, text_kind, owner)
    readable = versions.readable(viewer.member).filter(kind=text_kind, owner=owner)
    paged = Paginator(readable.select_related("replaced_by").order_by("-pk"), ON_A_PAGE).get_page(
        request.GET.get("page")
    )
    still_there = {"", *restorable.show(restorable.current.text).splitlines()}
    rows = []
    for version in paged:
        text = restorable.show(version.text)
        gone = " … ".join(line for line in text.splitlines() if line not in still_there)
        rows.append((version, text, gone[:201]))
    context = {"viewer": viewer, "restorable": restorable, "rows": rows, "paged": paged}
    return render(request, "campaign/history/versions.html", context)


def _read(request: HttpRequest, viewer: Viewer, version_uid: str) -> Any:
    version = _version(viewer, version_uid)
    return versions.find(viewer, version.kind, version.owner).read(version.text)


@slow_action(_read)
def restore(request: HttpRequest, viewer: Viewer, version_uid: str, prepared: Any) -> HttpResponse:
    version = _version(viewer, version_uid)
    restorable = versions.find(viewer, version.kind, version.owner)
    versions.restore(viewer.member, restorable, version, prepared)
    if restorable.then_go_to:
        return go_to(request, restorable.then_go_to)
    return done("Restored. What it replaced is under Earlier versions.")


def _version(viewer: Viewer, uid: str) -> Version:
    return get_object_or_404(versions.readable(viewer.member), uid=uid)
