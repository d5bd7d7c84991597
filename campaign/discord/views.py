"""The Discord panel on the Settings page."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaign.access import Viewer
from campaign.discord import webhooks
from campaign.discord.forms import ConnectForm, MirrorForm
from campaign.web.decorators import gm_action, gm_page
from campaign.web.forms import cleaned


def panel_context(viewer: Viewer) -> dict[str, Any]:
    return {"viewer": viewer, "webhook": webhooks.of(viewer.campaign), "categories": webhooks.CATEGORIES}


@gm_page
def panel(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return render(request, "campaign/discord/discord.html#panel", panel_context(viewer))


@gm_action
def connect(request: HttpRequest, viewer: Viewer) -> None:
    webhooks.connect(viewer.campaign, cleaned(ConnectForm(request.POST))["address"])


@gm_action
def choose(request: HttpRequest, viewer: Viewer) -> None:
    webhooks.choose(viewer.campaign, **cleaned(MirrorForm(request.POST)))


@gm_action
def send_test(request: HttpRequest, viewer: Viewer) -> None:
    webhooks.ask_for_test(viewer.campaign)


@gm_action
def disconnect(request: HttpRequest, viewer: Viewer) -> None:
    webhooks.disconnect(viewer.campaign)
