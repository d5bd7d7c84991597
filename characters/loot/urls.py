from django.urls import path

from characters.loot import views

in_a_campaign = [
    path("characters/<int:character_id>/bequeath/", views.bequeath, name="bequeath"),
    path("items/<int:item_id>/give/", views.give, name="give-item"),
    path("items/<int:item_id>/split/", views.split, name="split-stack"),
    path("stash/", views.stash, name="stash"),
    path("loot/", views.rewards, name="rewards"),
    path("loot/find/", views.find, name="find-loot"),
    path("loot/gold/", views.give_gold, name="give-gold"),
    path("loot/share/", views.share_out, name="share-out"),
    path("loot/xp/", views.award_xp, name="award-xp"),
]
