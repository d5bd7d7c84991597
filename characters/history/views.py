from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_list_or_404, render

from campaign.access import Viewer
from campaign.history.recorder import undoable
from campaign.web.decorators import action, page
from campaign.web.forms import cleaned
from campaign.web.replies import done
from characters import access
from characters.history import undoing
from characters.history.forms import OlderForm

ON_A_PAGE = 30


@page
def history(request: HttpRequest, viewer: Viewer, character_id: int) -> HttpResponse:
    character = access.readable(viewer, character_id)
    changes = undoing.readable(viewer, character)
    if before := cleaned(OlderForm(request.GET))["before"]:
        changes = changes.filter(pk__lt=changes.filter(uid=before).order_by("pk").values("pk")[:1])
    context = {
        "viewer": viewer,
        "character": character,
        "changes": list(changes[:ON_A_PAGE]),
        "full": ON_A_PAGE,
    }
    return render(request, "characters/history/history.html" + ("" if before is None else "#lines"), context)


@action
@undoable
def undo(request: HttpRequest, viewer: Viewer, change_uid: str) -> HttpResponse:
    undoing.undo(viewer, get_list_or_404(viewer.campaign.changes.order_by("pk"), uid=change_uid))
    return done()
