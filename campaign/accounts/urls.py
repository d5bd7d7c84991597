from django.urls import path

from campaign.accounts import views

on_the_site = [
    path("sign-up/", views.sign_up, name="sign-up"),
    path("sign-in/", views.sign_in, name="sign-in"),
    path("sign-in/<slug:token>/", views.follow_link, name="sign-in-link"),
    path("sign-out/", views.sign_out, name="sign-out"),
    path("account/", views.account, name="account"),
    path("account/delete/", views.delete_account, name="delete-account"),
    path("account/device-link/", views.device_link, name="device-link"),
]
