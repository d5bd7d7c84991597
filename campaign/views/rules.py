from django.http import HttpRequest, HttpResponse

from campaign import tables
from campaign.access import Viewer, page
from campaign.views.panels import render_page


@page
def rules(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """The rules as they now stand, with the tables that they roll on."""
    campaign = viewer.campaign
    standard = campaign.system.tables
    in_use = {key: tables.find(campaign, key) for key in standard}
    context = {
        "system": campaign.system,
        "tables": [(table, table == standard[key]) for key, table in in_use.items()],
    }
    return render_page(request, viewer, "campaign/rules.html", context)
