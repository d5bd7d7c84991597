from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaign.access import Viewer
from campaign.accounts import users
from campaign.accounts.views import ask_to_be_let_in, form_page
from campaign.discord.views import panel_context
from campaign.live.panels import render_page
from campaign.members import seats
from campaign.models import Campaign, Role
from campaign.settings import deletion
from campaign.settings.forms import BinForm, CampaignForm
from campaign.web import limits
from campaign.web.decorators import gm_action, gm_page, page
from campaign.web.edits import Edit
from campaign.web.forms import cleaned
from campaign.web.once import once
from campaign.web.replies import go_to


@gm_page
def settings(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context = {**panel_context(viewer)}
    return render_page(request, viewer, "campaign/settings/settings.html", context)


@page
def name(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return render(request, "table.html#name", {"viewer": viewer})


@gm_action
def rename(request: HttpRequest, viewer: Viewer) -> None:
    campaign, edit = viewer.campaign, Edit.sent_in(request)
    campaign.name = edit.over(campaign.name, edit.field_among({"name": CampaignForm.base_fields["name"]}))
    campaign.save(update_fields=["name"])


@gm_action
def delete(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    deletion.delete_campaign(viewer.member)
    return go_to(request, reverse("home"))


@require_POST
@login_required
@transaction.atomic
def restore_or_purge(request: HttpRequest, campaign_id: int) -> HttpResponse:
    own = users.signed_in(request).seats.filter(role=Role.OWNER, campaign__deleted=True)
    locked = own.select_related("campaign").select_for_update(of=["campaign"])
    campaign = get_object_or_404(locked, campaign_id=campaign_id).campaign
    if cleaned(BinForm(request.POST))["purge"]:
        deletion.purge_campaign(campaign)
    else:
        campaign.deleted = False
        campaign.save(update_fields=["deleted"])
    return go_to(request, reverse("home"))


@form_page
@login_required
def new_campaign(request: HttpRequest) -> HttpResponse:
    user = users.signed_in(request)
    if not user.may_start_campaigns:
        return ask_to_be_let_in(request)
    if user.is_guest:
        return redirect(reverse("account") + "?to-run")
    form = CampaignForm(request.POST or None)
    if form.is_valid():
        limits.spend(request, limits.CAMPAIGNS)
        campaign = Campaign(**form.cleaned_data)
        return once(request, lambda: redirect("members", seats.found(user, campaign).campaign_id))
    return render(request, "campaign/settings/new.html", {"form": form})
