from django.urls import path

from play.party import views

in_a_campaign = [
    path("", views.front_page, name="table"),
    path("party/", views.party, name="party"),
    path("dashboard/", views.dashboard, name="dashboard"),
    path("prompts/", views.prompts, name="prompts"),
    path("graveyard/", views.graveyard, name="graveyard"),
]
