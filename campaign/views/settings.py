"""The campaign itself: its name, and deleting it."""

from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaign import accounts, hub, leaving
from campaign.access import Viewer, gm_action, gm_page, page
from campaign.edits import Edit
from campaign.forms import CampaignForm
from campaign.models import Role
from campaign.replies import go_to
from campaign.topics import CAMPAIGN
from campaign.views import discord
from campaign.views.panels import render_page


@gm_page
def settings(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context = {"can_edit": True, **discord.panel_context(viewer)}
    return render_page(request, viewer, "campaign/settings.html", context)


@page
def name(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return render(request, "table.html#name", {"viewer": viewer})


@gm_action
def rename(request: HttpRequest, viewer: Viewer) -> None:
    campaign, edit = viewer.campaign, Edit.sent_in(request)
    campaign.name = edit.over(campaign.name, edit.field_among({"name": CampaignForm.base_fields["name"]}))
    campaign.save(update_fields=["name"])
    hub.changed(campaign.pk, CAMPAIGN)


@gm_action
def delete(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    leaving.delete_campaign(viewer.member)
    return go_to(request, reverse("home"))


@require_POST
@login_required
@transaction.atomic
def restore_or_purge(request: HttpRequest, campaign_id: int) -> HttpResponse:
    own = accounts.signed_in(request).seats.filter(role=Role.OWNER, campaign__deleted=True)
    locked = own.select_related("campaign").select_for_update(of=["campaign"])
    campaign = get_object_or_404(locked, campaign_id=campaign_id).campaign
    if "purge" in request.POST:
        leaving.purge_campaign(campaign)
    else:
        campaign.deleted = False
        campaign.save(update_fields=["deleted"])
    return go_to(request, reverse("home"))
