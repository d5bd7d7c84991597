"""Starting a campaign, and the GM's page for its invite and its members."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from campaign import accounts, addresses, limits, seats
from campaign.access import Viewer, gm_action, gm_page
from campaign.forms import CampaignForm, RoleForm, cleaned
from campaign.models import Campaign, SeatClaim
from campaign.once import once
from campaign.replies import done
from campaign.views.accounts import ask_to_be_let_in, form_page
from campaign.views.panels import render_page


@form_page
@login_required
def new_campaign(request: HttpRequest) -> HttpResponse:
    user = accounts.signed_in(request)
    if not user.may_start_campaigns:
        return ask_to_be_let_in(request)
    if user.is_guest:
        return redirect(reverse("account") + "?to-run")
    form = CampaignForm(request.POST or None)
    if form.is_valid():
        limits.spend(request, limits.CAMPAIGNS)
        campaign = Campaign(**form.cleaned_data)
        return once(request, lambda: redirect("members", seats.found(user, campaign).campaign_id))
    return render(request, "campaign/new.html", {"form": form})


@gm_page
def members(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context = {
        "invite": addresses.share(request, reverse("join", args=[viewer.campaign.invite_token])),
        "members": viewer.campaign.seated().select_related("user"),
        "vacant": seats.vacant(viewer.campaign),
    }
    return render_page(request, viewer, "campaign/members.html", context)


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
    if "grant" in request.POST:
        seats.grant(viewer.member, claim)
    else:
        seats.turn_down(claim)
