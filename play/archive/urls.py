from django.urls import path

from play.archive import views

on_the_site = [
    path("campaigns/import/", views.import_campaign, name="import-campaign"),
]

in_a_campaign = [
    path("export/", views.export, name="export"),
]
