from django.urls import path

from play.recaps import views

in_a_campaign = [
    path("sessions/<int:number>/", views.session, name="session"),
]
