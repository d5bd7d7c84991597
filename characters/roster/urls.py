from django.urls import path

from characters.roster import views

in_a_campaign = [
    path("characters/<int:character_id>/manage/", views.manage, name="manage"),
    path("characters/<int:character_id>/portrait/", views.set_portrait, name="set-portrait"),
    path("characters/<int:character_id>/epitaph/field/", views.write_epitaph, name="write-epitaph"),
    path("characters/<int:character_id>/purge/", views.purge, name="purge-character"),
    path("characters/<int:character_id>/hand-over/", views.hand_over, name="hand-over"),
    path("characters/<int:character_id>/put-away/", views.put_away, name="put-away"),
    path("characters/<int:character_id>/bring-back/", views.bring_back, name="bring-back"),
    path("characters/new/", views.build, name="build"),
    path("characters/roll-ahead/", views.roll_ahead, name="roll-ahead"),
    path("characters/create/", views.create, name="create-character"),
]
