from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render

from campaign.access import Viewer
from campaign.feed import chat, posting, reading
from campaign.feed.drawing import feed_page, render_entries
from campaign.feed.forms import CatchUpForm, SayForm
from campaign.live import presence
from campaign.web.decorators import action, gm_action, page
from campaign.web.forms import cleaned
from rules import dice


@action
def say(request: HttpRequest, viewer: Viewer) -> None:
    form = SayForm(request.POST)
    chat.say(viewer.member, cleaned(form)["line"], form.privacy(viewer.member), dice.fair)


@gm_action
def reveal(request: HttpRequest, viewer: Viewer, uid: str) -> None:
    posting.reveal(get_object_or_404(reading.visible(viewer.member), uid=uid))


@page
def catch_up(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """What the socket would have said, for a page whose socket is down."""
    sequence = reading.sequence_of(viewer.member, cleaned(CatchUpForm(request.GET))["after"])
    if sequence is None:
        return JsonResponse({"stale": True})
    entries = reading.after(viewer.member, sequence, viewer.campaign.sequence)
    return JsonResponse(
        {
            "role": viewer.member.role,
            "entries": render_entries(entries, viewer.member),
            "more": len(entries) == reading.CATCH_UP_SIZE,
            "online": presence.check_in(viewer.in_person),
        }
    )


@page
def older(request: HttpRequest, viewer: Viewer, uid: str) -> HttpResponse:
    entry = get_object_or_404(reading.visible(viewer.member), uid=uid)
    context = {"viewer": viewer, "page": feed_page(viewer, entry.sequence)}
    return render(request, "campaign/feed/older.html", context)


@page
def audiences(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return render(request, "campaign/feed/feed.html#audiences", {"viewer": viewer})
