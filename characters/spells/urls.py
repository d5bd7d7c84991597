from django.urls import path

from characters.spells import desk_views, views

in_a_campaign = [
    path("characters/<int:character_id>/words/add/", views.add_words, name="add-words"),
    path("characters/<int:character_id>/words/forget/", views.forget_word, name="forget-word"),
    path("characters/<int:character_id>/spells/new/", views.blank_card, name="blank-card"),
    path("characters/<int:character_id>/spells/learn/", views.learn, name="learn-spell"),
    path("characters/<int:character_id>/spells/<int:spell_id>/forget/", views.forget, name="forget-spell"),
    path("characters/<int:character_id>/spells/quote/", views.quote, name="quote-spell"),
    path("characters/<int:character_id>/spells/make/", views.make, name="make-spell"),
    path("characters/<int:character_id>/spells/<int:spell_id>/field/", views.reword, name="reword-spell"),
    path(
        "characters/<int:character_id>/spells/<int:spell_id>/withdraw/", views.withdraw, name="withdraw-spell"
    ),
    path("characters/<int:character_id>/spells/<int:spell_id>/cast/", views.cast, name="cast"),
    path("desk/", desk_views.desk, name="desk"),
    path("desk/<int:spell_id>/", desk_views.rewrite, name="rewrite-side"),
    path("desk/<int:spell_id>/field/", desk_views.write, name="write-side"),
    path("desk/<int:spell_id>/seal/", desk_views.seal, name="seal"),
    path("desk/print/", desk_views.print_cards, name="print-desk"),
    path("desk/<int:spell_id>/settle/", desk_views.settle, name="settle-card"),
    path("desk/<int:spell_id>/waive/", desk_views.waive, name="waive"),
    path("desk/<int:spell_id>/show/", desk_views.show, name="show-side"),
]
