"""The GM's page for a campaign's invite and its members."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse

from campaign.access import Viewer
from campaign.live.panels import render_page
from campaign.members import seats
from campaign.members.forms import GrantForm, RoleForm
from campaign.models import SeatClaim
from campaign.web import addresses
from campaign.web.decorators import gm_action, gm_page
from campaign.web.forms import cleaned
from campaign.web.replies import done


@gm_page
def members(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context = {
        "invite": addresses.share(request, reverse("join", args=[viewer.campaign.invite_token])),
        "members": viewer.campaign.seated().select_related("user"),
        "vacant": seats.vacant(viewer.campaign),
    }
    return render_page(request, viewer, "campaign/members/members.html", context)


@gm_action
def reset_invite(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    seats.reset_invite(viewer.campaign)
    return done("The old invite link no longer works. Everyone who has a seat keeps it.")


@gm_action
def remove(request: HttpRequest, viewer: Viewer, member_id: int) -> HttpResponse:
    member = get_object_or_404(viewer.campaign.members, pk=member_id, removed=False)
    news = f"{member} is out, and the invite link is new." if member.user_id else f"{member}’s seat is gone."
    seats.remove(viewer.member, member)
    return done(news)


@gm_action
def change_role(request: HttpRequest, viewer: Viewer, member_id: int) -> None:
    member = get_object_or_404(viewer.campaign.seated(), pk=member_id)
    seats.change_role(viewer.member, member, cleaned(RoleForm(request.POST))["role"])


@gm_action
def answer_claim(request: HttpRequest, viewer: Viewer, claim_id: int) -> None:
    claim = get_object_or_404(SeatClaim, pk=claim_id, seat__campaign=viewer.campaign)
    if cleaned(GrantForm(request.POST))["grant"]:
        seats.grant(viewer.member, claim)
    else:
        seats.turn_down(claim)
