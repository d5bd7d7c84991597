from django.urls import path

from campaign.history import views

in_a_campaign = [
    path("versions/of/<slug:text_kind>/<slug:owner>/", views.earlier, name="versions"),
    path("versions/<slug:version_uid>/restore/", views.restore, name="restore-version"),
]
