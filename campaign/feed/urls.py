from django.urls import path

from campaign.feed import views

in_a_campaign = [
    path("feed/", views.catch_up, name="catch-up"),
    path("feed/say/", views.say, name="say"),
    path("feed/audiences/", views.audiences, name="audiences"),
    path("feed/<slug:uid>/older/", views.older, name="older"),
    path("feed/<slug:uid>/reveal/", views.reveal, name="reveal"),
]
