from django.urls import path

from play.house_rules import views

in_a_campaign = [
    path("rules/", views.rules, name="rules"),
    path("rules/amend/", views.house_rules, name="amend-rules"),
    path("rules/amend/field/", views.save_field, name="set-house-rule"),
    path("rules/amend/reset/", views.reset, name="reset-house-rule"),
]
