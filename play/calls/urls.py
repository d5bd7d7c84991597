from django.urls import path

from play.calls import views

in_a_campaign = [
    path("calls/<int:call_id>/answer/", views.answer, name="answer-call"),
    path("calls/<int:call_id>/close/", views.close, name="close-call"),
    path("calls/<slug:kind>/", views.new_call, name="new-call"),
    path("calls/<slug:kind>/odds/", views.odds, name="call-odds"),
    path("calls/<slug:kind>/ask/", views.ask, name="ask"),
]
