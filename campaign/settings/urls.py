from django.urls import path

from campaign.settings import views

on_the_site = [
    path("campaigns/new/", views.new_campaign, name="new-campaign"),
    path("campaigns/<int:campaign_id>/bin/", views.restore_or_purge, name="campaign-bin"),
]

in_a_campaign = [
    path("name/", views.name, name="campaign-name"),
    path("settings/", views.settings, name="settings"),
    path("settings/field/", views.rename, name="rename-campaign"),
    path("settings/delete/", views.delete, name="delete-campaign"),
]
