from django.http import HttpRequest, HttpResponse

from campaign.access import Viewer
from campaign.live.panels import render_page
from campaign.random_tables import library
from campaign.web.decorators import gm_action, gm_page, page
from campaign.web.edits import Edit
from campaign.web.forms import cleaned
from play.house_rules import amending
from play.house_rules.forms import ResetForm
from rules.parts.spell_cards import CARDS


@page
def rules(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """The rules as they now stand, with the tables that they roll on."""
    campaign = viewer.campaign
    standard = campaign.system.tables
    in_use = {key: library.find(campaign, key) for key in standard}
    context = {
        "system": campaign.system,
        "tables": [(table, table == standard[key]) for key, table in in_use.items()],
    }
    return render_page(request, viewer, "play/house_rules/rules.html", context)


@gm_page
def house_rules(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    rules = viewer.campaign.system.house_rules.values()
    # The spell cards' rules are inherited, so they come first unless they are sent last.
    context = {"rules": sorted(rules, key=lambda rule: rule.group == CARDS)}
    return render_page(request, viewer, "play/house_rules/amend.html", context)


@gm_action
def save_field(request: HttpRequest, viewer: Viewer) -> None:
    amending.edit(viewer.member, Edit.sent_in(request))


@gm_action
def reset(request: HttpRequest, viewer: Viewer) -> None:
    amending.reset(viewer.member, cleaned(ResetForm(request.POST))["rule"])
