from django.urls import path

from play.joining import views

on_the_site = [
    path("join/<slug:token>/", views.join, name="join"),
    path("join/<slug:token>/again/", views.claim_seat, name="claim-seat"),
    path("join/<slug:token>/waiting/", views.await_seat, name="await-seat"),
]
