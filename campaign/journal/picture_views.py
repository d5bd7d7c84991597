"""The pictures on a journal page."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from campaign.access import Viewer
from campaign.journal import pages, pictures
from campaign.journal.forms import PictureForm
from campaign.journal.views import visible_page
from campaign.models import Picture
from campaign.web.decorators import action, page, slow_action
from campaign.web.forms import cleaned, uploaded


def _redraw(request: HttpRequest, viewer: Viewer, page_uid: str) -> pictures.Redrawn:
    visible_page(viewer, page_uid)
    return pictures.redraw(uploaded(request), pictures.HANDOUT_SIDE)


@slow_action(_redraw)
def add_picture(request: HttpRequest, viewer: Viewer, page_uid: str, prepared: pictures.Redrawn) -> None:
    secret = viewer.is_gm and cleaned(PictureForm(request.GET))["secret"]
    pictures.store(
        viewer.campaign, prepared, visible_page(viewer, page_uid), secret=secret, from_gm=viewer.is_gm
    )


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


def _handout(viewer: Viewer, uid: str) -> Picture:
    member = viewer.member
    on_a_page = member.campaign.pictures.filter(pages.known_to(member), page__in=pages.visible(member))
    return get_object_or_404(on_a_page.defer("webp"), uid=uid)
