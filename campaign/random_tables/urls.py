from django.urls import path

from campaign.random_tables import views

in_a_campaign = [
    path("tables/", views.listing, name="tables"),
    path("tables/pick/", views.pick, name="pick-table"),
    path("tables/new/", views.editor, name="new-table"),
    path("tables/preview/", views.preview, name="preview-table"),
    path("tables/save/", views.save, name="save-table"),
    path("tables/<slug:key>/", views.editor, name="edit-table"),
    path("tables/<slug:key>/roll/", views.roll, name="roll-table"),
    path("tables/<slug:key>/delete/", views.delete, name="delete-table"),
]
