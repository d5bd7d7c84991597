from django.urls import path

from play.exploration import views

in_a_campaign = [
    path("npc/", views.new_conversation, name="new-conversation"),
    path("npc/begin/", views.begin_conversation, name="begin-conversation"),
    path("npc/exchange/", views.count_exchange, name="count-exchange"),
    path("npc/end/", views.end_conversation, name="end-conversation"),
    path("clock/", views.advance, name="advance-clock"),
    path("rest/", views.who_rests, name="who-rests"),
    path("rest/take/", views.rest, name="rest"),
    path("tend/", views.tend, name="tend"),
]
