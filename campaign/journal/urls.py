from django.urls import path

from campaign.journal import picture_views, views

in_a_campaign = [
    path("journal/", views.contents, name="journal"),
    path("journal/new/", views.create, name="new-page"),
    path("journal/<slug:page_uid>/", views.read, name="page"),
    path("journal/<slug:page_uid>/field/", views.save_field, name="page-field"),
    path("journal/<slug:page_uid>/done/", views.set_done, name="quest-done"),
    path("journal/<slug:page_uid>/share/", views.share, name="share-page"),
    path("journal/<slug:page_uid>/show/", views.show, name="show-page"),
    path("journal/<slug:page_uid>/delete/", views.delete, name="delete-page"),
    path("journal/<slug:page_uid>/restore/", views.restore, name="restore-page"),
    path("journal/<slug:page_uid>/purge/", views.purge, name="purge-page"),
    path("journal/<slug:page_uid>/picture/", picture_views.add_picture, name="add-picture"),
    path("pictures/<slug:picture_uid>/", picture_views.picture, name="picture"),
    path("pictures/<slug:picture_uid>/show/", picture_views.show_picture, name="show-picture"),
    path("pictures/<slug:picture_uid>/remove/", picture_views.remove_picture, name="remove-picture"),
]
