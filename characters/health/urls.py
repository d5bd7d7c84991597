from django.urls import path

from characters.health import views

in_a_campaign = [
    path("characters/<int:character_id>/harm/", views.harm, name="harm"),
    path("characters/<int:character_id>/wounds/<int:wound_id>/roll/", views.roll, name="roll-wound"),
    path("characters/<int:character_id>/wounds/<int:wound_id>/keep/", views.keep, name="keep-wound"),
    path("characters/<int:character_id>/wounds/<int:wound_id>/field/", views.reword, name="reword-wound"),
    path("characters/<int:character_id>/wounds/<int:wound_id>/dismiss/", views.dismiss, name="dismiss-wound"),
]
