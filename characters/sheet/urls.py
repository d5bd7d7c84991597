from django.urls import path

from characters.sheet import views

in_a_campaign = [
    path("characters/<int:character_id>/", views.sheet, name="sheet"),
    path("characters/<int:character_id>/roll/", views.roll, name="roll"),
    path("characters/<int:character_id>/field/", views.save_field, name="sheet-field"),
    path("characters/<int:character_id>/adjust/", views.adjust, name="adjust"),
    path("characters/<int:character_id>/skills/add/", views.add_skill, name="add-skill"),
    path("characters/<int:character_id>/skills/remove/", views.remove_skill, name="remove-skill"),
]
