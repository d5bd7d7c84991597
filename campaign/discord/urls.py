from django.urls import path

from campaign.discord import views

in_a_campaign = [
    path("discord/", views.panel, name="discord"),
    path("discord/connect/", views.connect, name="connect-discord"),
    path("discord/choose/", views.choose, name="choose-mirrored"),
    path("discord/test/", views.send_test, name="test-discord"),
    path("discord/disconnect/", views.disconnect, name="disconnect-discord"),
]
