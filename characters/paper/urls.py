from django.urls import path

from characters.paper import views

in_a_campaign = [
    path("characters/<int:character_id>/text/", views.as_text, name="sheet-text"),
    path("characters/<int:character_id>/print/", views.print_sheet, name="print-sheet"),
    path("characters/<int:character_id>/cards/", views.print_cards, name="print-cards"),
    path("characters/blank/", views.print_blank, name="print-blank"),
    path("characters/import/", views.paste, name="paste-sheet"),
    path("characters/import/preview/", views.preview, name="preview-sheet"),
    path("characters/import/save/", views.store, name="import-sheet"),
]
