from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from campaign.access import Viewer
from campaign.journal import page_links, pages
from campaign.journal.forms import NewPageForm, QuestForm, ShareForm, ShelfForm
from campaign.live.panels import render_page
from campaign.models import Page
from campaign.web.decorators import action, gm_action, page, slow_action
from campaign.web.edits import Edit
from campaign.web.forms import cleaned
from campaign.web.replies import go_to

SHELVES = {"quest": "Quests", "person": "People", "place": "Places", "note": "Notes"}
ON_A_SHELF, ON_A_PAGE = 12, 100


@page
def contents(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """The newest few of each kind or, a page at a time, all of one kind or all that were deleted."""
    asked = cleaned(ShelfForm(request.GET))
    chosen = asked["shelf"]
    readable = pages.visible(viewer.member, deleted=chosen == "deleted").order_by("done", "-updated_at")
    listed = readable.values("uid", "title", "gm_only", "done", "kind")
    shelves: list[tuple[str, str, object]]
    if chosen in (*SHELVES, "deleted"):
        on_it = listed.filter(kind=chosen) if chosen in SHELVES else listed
        paged = Paginator(on_it, ON_A_PAGE).get_page(asked["page"])
        shelves = [(chosen, SHELVES.get(chosen, "Deleted pages"), paged)]
    else:
        shelves = [(kind, name, listed.filter(kind=kind)[:ON_A_SHELF]) for kind, name in SHELVES.items()]
    context = {
        "shelves": shelves,
        "is_whole": len(shelves) > 1,
        "kinds": Page.Kind.choices,
        "on_a_shelf": ON_A_SHELF,
    }
    return render_page(request, viewer, "campaign/journal/journal.html", context)


@action
def create(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    sent = cleaned(NewPageForm(request.POST))
    new = pages.create(viewer.member, sent["title"], sent["kind"], gm_only=not sent["shared"])
    return go_to(request, viewer.url_of("page", new.uid))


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
    return render_page(request, viewer, "campaign/journal/page.html", context)


def _check_edit(request: HttpRequest, viewer: Viewer, page_uid: str) -> Edit:
    found, edit = visible_page(viewer, page_uid), Edit.sent_in(request)
    if edit.name == "body" and not viewer.is_gm:
        edit = page_links.with_real_titles(viewer.member, found, edit)
    return pages.checked(viewer.member, found, edit)


@slow_action(_check_edit)
def save_field(request: HttpRequest, viewer: Viewer, page_uid: str, prepared: Edit) -> None:
    found = visible_page(viewer, page_uid)
    if prepared.name == "body" and not viewer.is_gm:
        page_links.note_players_links(found, Edit.sent_in(request))
    pages.edit(viewer.member, found, prepared)


@action
def set_done(request: HttpRequest, viewer: Viewer, page_uid: str) -> None:
    pages.set_done(viewer.member, visible_page(viewer, page_uid), **cleaned(QuestForm(request.POST)))


@gm_action
def share(request: HttpRequest, viewer: Viewer, page_uid: str) -> None:
    pages.share(visible_page(viewer, page_uid), gm_only=not cleaned(ShareForm(request.POST))["shared"])


@action
def show(request: HttpRequest, viewer: Viewer, page_uid: str) -> None:
    pages.show(viewer.member, visible_page(viewer, page_uid))


@action
def delete(request: HttpRequest, viewer: Viewer, page_uid: str) -> None:
    pages.set_deleted(visible_page(viewer, page_uid), deleted=True)


@action
def restore(request: HttpRequest, viewer: Viewer, page_uid: str) -> None:
    pages.set_deleted(visible_page(viewer, page_uid, deleted=True), deleted=False)


@gm_action
def purge(request: HttpRequest, viewer: Viewer, page_uid: str) -> HttpResponse:
    pages.purge(visible_page(viewer, page_uid, deleted=True))
    return go_to(request, viewer.url_of("journal"))


def visible_page(viewer: Viewer, uid: str, *, deleted: bool = False) -> Page:
    return get_object_or_404(pages.visible(viewer.member, deleted=deleted), uid=uid)
