from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse

from campaign.access import Viewer
from campaign.journal import page_links, pages, pictures
from campaign.live.panels import render_page
from campaign.models import Page, Picture
from campaign.web.decorators import action, gm_action, page, slow_action
from campaign.web.edits import Edit, clean
from campaign.web.forms import uploaded
from campaign.web.replies import go_to

SHELVES = {"quest": "Quests", "person": "People", "place": "Places", "note": "Notes"}
ON_A_SHELF, ON_A_PAGE = 12, 100


@page
def contents(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """The newest few of each kind or, a page at a time, all of one kind or all that were deleted."""
    chosen = request.GET.get("shelf", "")
    readable = pages.visible(viewer.member, deleted=chosen == "deleted").order_by("done", "-updated_at")
    listed = readable.values("uid", "title", "gm_only", "done", "kind")
    shelves: list[tuple[str, str, object]]
    if chosen in (*SHELVES, "deleted"):
        on_it = listed.filter(kind=chosen) if chosen in SHELVES else listed
        paged = Paginator(on_it, ON_A_PAGE).get_page(request.GET.get("page"))
        shelves = [(chosen, SHELVES.get(chosen, "Deleted pages"), paged)]
    else:
        shelves = [(kind, name, listed.filter(kind=kind)[:ON_A_SHELF]) for kind, name in SHELVES.items()]
    context = {
        "shelves": shelves,
        "is_whole": len(shelves) > 1,
        "kinds": Page.Kind.choices,
        "on_a_shelf": ON_A_SHELF,
    }
    return render_page(request, viewer, "journal/journal.html", context)


@action
def create(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    title = clean(pages.TITLE, request.POST.get("title", ""))
    kind = kind if (kind := request.POST.get("kind", "")) in SHELVES else Page.Kind.NOTE
    new = pages.create(viewer.member, title, kind, gm_only="shared" not in request.POST)
    return go_to(request, reverse("page", args=[viewer.table, new.uid]))


@page
def read(request: HttpRequest, viewer: Viewer, page_uid: str) -> HttpResponse:
    member = viewer.member
    found = get_object_or_404(pages.visible(member) | pages.visible(member, deleted=True), uid=page_uid)
    context = {
        "page": found,
        "source": page_links.source(member, found),
        "can_edit": not found.deleted,
        "kinds": pages.KINDS,
        "pictures": list(found.pictures.filter(pages.known_to(member)).defer("webp").order_by("pk")),
        "backlinks": {
            link.page.uid: link for link in page_links.backlinks(member, found)[:ON_A_PAGE]
        }.values(),
    }
    return render_page(request, viewer, "journal/page.html", context)


def _check_edit(request: HttpRequest, viewer: Viewer, page_uid: str) -> Edit:
    found, edit = _page(viewer, page_uid), Edit.sent_in(request)
    if edit.name == "body" and not viewer.is_gm:
        edit = page_links.with_real_titles(viewer.member, found, edit)
    return pages.checked(viewer.member, found, edit)


@slow_action(_check_edit)
def save_field(request: HttpRequest, viewer: Viewer, page_uid: str, prepared: Edit) -> None:
    found = _page(viewer, page_uid)
    if prepared.name == "body" and not viewer.is_gm:
        page_links.note_players_links(found, Edit.sent_in(request))
    pages.edit(viewer.member, found, prepared)


@action
def set_done(request: HttpRequest, viewer: Viewer, page_uid: str) -> None:
    pages.set_done(viewer.member, _page(viewer, page_uid), done="done" in request.POST)


@gm_action
def share(request: HttpRequest, viewer: Viewer, page_uid: str) -> None:
    pages.share(_page(viewer, page_uid), gm_only="shared" not in request.POST)


@action
def show(request: HttpRequest, viewer: Viewer, page_uid: str) -> None:
    pages.show(viewer.member, _page(viewer, page_uid))


@action
def delete(request: HttpRequest, viewer: Viewer, page_uid: str) -> None:
    pages.set_deleted(_page(viewer, page_uid), deleted=True)


@action
def restore(request: HttpRequest, viewer: Viewer, page_uid: str) -> None:
    pages.set_deleted(_page(viewer, page_uid, deleted=True), deleted=False)


@gm_action
def purge(request: HttpRequest, viewer: Viewer, page_uid: str) -> HttpResponse:
    pages.purge(_page(viewer, page_uid, deleted=True))
    return go_to(request, reverse("journal", args=[viewer.table]))


def _redraw(request: HttpRequest, viewer: Viewer, page_uid: str) -> pictures.Redrawn:
    _page(viewer, page_uid)
    return pictures.redraw(uploaded(request), pictures.HANDOUT_SIDE)


@slow_action(_redraw)
def add_picture(request: HttpRequest, viewer: Viewer, page_uid: str, prepared: pictures.Redrawn) -> None:
    secret = viewer.is_gm and "secret" in request.GET
    pictures.store(viewer.campaign, prepared, _page(viewer, page_uid), secret=secret, from_gm=viewer.is_gm)


@page
def picture(request: HttpRequest, viewer: Viewer, picture_uid: str) -> HttpResponse:
    webp = get_object_or_404(pictures.visible(viewer.member), uid=picture_uid).webp
    return HttpResponse(webp, content_type="image/webp", headers={"Cache-Control": "private, max-age=86400"})


@action
def show_picture(request: HttpRequest, viewer: Viewer, picture_uid: str) -> None:
    pictures.show(viewer.member, _handout(viewer, picture_uid))


@action
def remove_picture(request: HttpRequest, viewer: Viewer, picture_uid: str) -> None:
    handout = _handout(viewer, picture_uid)
    if handout.from_gm and not viewer.is_gm:
        raise PermissionDenied("Only a GM can remove a picture that a GM added.")
    pictures.remove(handout)


def _page(viewer: Viewer, uid: str, *, deleted: bool = False) -> Page:
    return get_object_or_404(pages.visible(viewer.member, deleted=deleted), uid=uid)


def _handout(viewer: Viewer, uid: str) -> Picture:
    member = viewer.member
    on_a_page = member.campaign.pictures.filter(pages.known_to(member), page__in=pages.visible(member))
    return get_object_or_404(on_a_page.defer("webp"), uid=uid)
