from django.urls import path

from characters.history import views

in_a_campaign = [
    path("characters/<int:character_id>/history/", views.history, name="history"),
    path("undo/<slug:change_uid>/", views.undo, name="undo"),
]
