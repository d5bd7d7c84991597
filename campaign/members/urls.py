from django.urls import path

from campaign.members import views

in_a_campaign = [
    path("invite/", views.members, name="members"),
    path("invite/reset/", views.reset_invite, name="reset-invite"),
    path("members/<int:member_id>/remove/", views.remove, name="remove-member"),
    path("members/<int:member_id>/role/", views.change_role, name="change-role"),
    path("claims/<int:claim_id>/", views.answer_claim, name="answer-claim"),
]
