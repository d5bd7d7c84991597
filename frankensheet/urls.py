from django.urls import include, path, register_converter
from django.urls.converters import StringConverter

import campaign.urls
import characters.urls
import play.urls
from campaign.access import CAMPAIGN_KEY_PATTERN
from frankensheet.web import views
from frankensheet.web.health import health


class CampaignKeyConverter(StringConverter):
    regex = CAMPAIGN_KEY_PATTERN


register_converter(CampaignKeyConverter, "campaign_key")

in_a_campaign = [*characters.urls.in_a_campaign, *play.urls.in_a_campaign, *campaign.urls.in_a_campaign]

urlpatterns = [
    path("t/<campaign_key:campaign_key>/", include(in_a_campaign)),
    path("", views.home, name="home"),
    path("demo/", views.try_demo, name="demo"),
    path("health/", health, name="health"),
    *campaign.urls.on_the_site,
    *play.urls.on_the_site,
]

handler400 = "frankensheet.web.errors.bad_request"
handler403 = "frankensheet.web.errors.forbidden"
handler404 = "frankensheet.web.errors.not_found"
handler500 = "frankensheet.web.errors.server_error"
