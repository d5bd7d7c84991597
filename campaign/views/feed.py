from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render

from campaign import feed, presence, talk
from campaign.access import Viewer, action, gm_action, page
from campaign.forms import SayForm, cleaned
from campaign.rendering import render_entries
from campaign.templatetags.feed import feed_page
from rules import dice


@action
def say(request: HttpRequest, viewer: Viewer) -> None:
    privacy = talk.privacy_for(viewer.member, request.POST.get("to", ""))
    talk.say(viewer.member, cleaned(SayForm(request.POST))["line"], privacy, dice.fair)


@gm_action
def reveal(request: HttpRequest, viewer: Viewer, uid: str) -> None:
    feed.reveal(get_object_or_404(feed.visible(viewer.member), uid=uid))


@page
def catch_up(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """What the socket would have said, for a page whose socket is down."""
    sequence = feed.sequence_of(viewer.member, request.GET.get("after", ""))
    if sequence is None:
        return JsonResponse({"stale": True})
    entries = feed.after(viewer.member, sequence, viewer.campaign.sequence)
    return JsonResponse(
        {
            "role": viewer.member.role,
            "entries": render_entries(entries, viewer.member),
            "more": len(entries) == feed.CATCH_UP_SIZE,
            "online": presence.check_in(viewer.in_person),
        }
    )


@page
def older(request: HttpRequest, viewer: Viewer, uid: str) -> HttpResponse:
    entry = get_object_or_404(feed.visible(viewer.member), uid=uid)
    context = {"viewer": viewer, "page": feed_page(viewer, entry.sequence)}
    return render(request, "feed/feed.html#older", context)


@page
def audiences(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return render(request, "feed/feed.html#audiences", {"viewer": viewer})
