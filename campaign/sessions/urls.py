from django.urls import path

from campaign.sessions import views

in_a_campaign = [
    path("sessions/", views.sessions, name="sessions"),
    path("sessions/now/", views.now, name="session-now"),
    path("sessions/start/", views.start, name="start-session"),
    path("sessions/<int:number>/end/", views.end, name="end-session"),
    path("sessions/<int:number>/reopen/", views.reopen, name="reopen-session"),
    path("sessions/<int:number>/field/", views.save_field, name="session-field"),
]
