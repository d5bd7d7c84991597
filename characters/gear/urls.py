from django.urls import path

from characters.gear import views

in_a_campaign = [
    path("characters/<int:character_id>/items/add/", views.add, name="add-item"),
    path("items/<int:item_id>/", views.details, name="item"),
    path("items/<int:item_id>/field/", views.save_field, name="item-field"),
    path("items/<int:item_id>/move/", views.move, name="move-item"),
    path("items/<int:item_id>/delete/", views.delete, name="delete-item"),
    path("items/<int:item_id>/use/", views.use, name="use-item"),
    path("items/<int:item_id>/fetch/", views.fetch, name="fetch-item"),
    path("items/<int:item_id>/fetch/cancel/", views.cancel_fetch, name="cancel-fetch"),
]
