from django.urls import path

from campaign.web import views

on_the_site = [
    path("remember/", views.remember, name="remember"),
]

in_a_campaign = [
    path("upload/", views.as_text, name="upload"),
]
