from django.urls import path

from play.search import views

in_a_campaign = [
    path("search/", views.results, name="search"),
]
