from django.urls import include, path

from campaign import urls as campaign
from characters import urls as characters
from frankensheet import views
from frankensheet.health import health
from play import urls as play

urlpatterns = [
    path("", views.home, name="home"),
    path("demo/", views.try_demo, name="demo"),
    path("health/", health, name="health"),
    *campaign.site,
    *play.site,
    path("t/<table:table>/", include(characters.table + play.table + campaign.table)),
]

handler400 = "frankensheet.errors.bad_request"
handler403 = "frankensheet.errors.forbidden"
handler404 = "frankensheet.errors.not_found"
handler500 = "frankensheet.errors.server_error"
