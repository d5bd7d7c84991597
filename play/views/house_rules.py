from django.http import HttpRequest, HttpResponse

from campaign.access import Viewer, gm_action, gm_page
from campaign.edits import Edit
from campaign.views.panels import render_page
from play import house_rules as amending
from rules.spell_cards import CARDS


@gm_page
def house_rules(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    rules = viewer.campaign.system.house_rules.values()
    # The spell cards' rules are inherited, so they come first unless they are sent last.
    context = {"rules": sorted(rules, key=lambda rule: rule.group == CARDS), "can_edit": True}
    return render_page(request, viewer, "play/house_rules.html", context)


@gm_action
def save_field(request: HttpRequest, viewer: Viewer) -> None:
    amending.edit(viewer.member, Edit.sent_in(request))


@gm_action
def reset(request: HttpRequest, viewer: Viewer) -> None:
    amending.reset(viewer.member, request.POST.get("rule", ""))
