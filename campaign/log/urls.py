from django.urls import path

from campaign.log import views

in_a_campaign = [
    path("log/", views.log, name="log"),
    path("log/markdown/", views.markdown, name="log-markdown"),
    path("log/csv/", views.csv, name="log-csv"),
    path("luck/", views.luck, name="luck"),
]
