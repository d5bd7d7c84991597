import time

import pytest

from characters.models import Spell
from characters.spells.spellcraft import has_free_spell
from frankensheet import demos
from tests.cast import Seat, fresh, words
from tests.factories import SpellFactory, UserFactory


def text_of(seat, character):
    return seat.get("sheet-text", character, download="").text


@pytest.mark.parametrize("system", demos.STORIES)
def test_a_downloaded_sheet_imports_as_the_same_character(db, system):
    played = demos.create(UserFactory(), system)
    gm = Seat(played.gm)
    played.campaign.items.update(rounds_to_fetch=None)
    Spell.objects.exclude(state="known").update(state="waiting")
    for character in list(played.campaign.characters.all()):
        gm.do("import-sheet", text=text_of(gm, character))
        assert text_of(gm, played.campaign.characters.last()) == text_of(gm, character)


def test_a_preview_stores_nothing(table):
    assert "Tam" in words(table.ana.do("preview-sheet", text="Name: Tam\nHP 3\nSmells of hay"))
    assert table.campaign.characters.count() == 2


@pytest.mark.parametrize(("verdict", "state"), [({}, "intended"), ({"twisted": ""}, "twisted")])
def test_an_imported_card_waits_for_the_gm_whatever_the_text_claims(table, verdict, state):
    original = SpellFactory(character=table.odile, state="intended")
    table.ana.do("import-sheet", text=text_of(table.ana, table.odile))
    copy = Spell.objects.exclude(pk=original.pk).get()
    assert copy.is_waiting
    assert "would be a second roll" in words(table.gm.get("desk"))
    table.gm.do("settle-card", copy, **verdict)
    assert (fresh(copy).state, fresh(copy).face_up) == (state, original.intent)


def test_a_card_made_here_cannot_skip_its_first_cast(table):
    assert "imported" in table.gm.refused("settle-card", SpellFactory(character=table.odile, state="waiting"))


@pytest.mark.parametrize("heading", ["Private notes: ", "\nSecrets\n- ", "**GM only:** "])
def test_private_notes_stay_private(table, heading):
    text = f"Name: Tam\nHP 3\nSmells of hay\n{heading}I am the traitor"
    assert "are private" in words(table.ana.do("preview-sheet", text=text))
    table.ana.do("import-sheet", text=text)
    tam = table.campaign.characters.last()
    assert (tam.notes.strip(), "traitor" in tam.private_notes) == ("Smells of hay", True)


def test_an_imported_card_marked_as_twisted_shows_the_side_that_the_gm_wrote(table):
    card = SpellFactory(character=table.odile, state="waiting", terms="imported", twist="It bites.")
    assert not has_free_spell(table.odile)
    table.gm.do("settle-card", card, twisted="")
    assert fresh(card).face_up == "It bites."


def test_the_preview_sets_private_notes_apart(table):
    text = "Name: Tam\nHP 3\nSpells\n- Open Door\nGM notes: I am the traitor"
    public, private = table.ana.do("preview-sheet", text=text).text.split('id="private-preview"')
    assert ("traitor" in public, "traitor" in private) == (False, True)


def test_the_preview_shows_cards_as_they_are_kept_and_the_gm_is_told_what_was_claimed(table):
    text = "Name: Tam\nHP 3\nSpells\n- Open Door (twisted): It bites."
    shown, to_correct = table.ana.do("preview-sheet", text=text).text.split('id="tidy"')
    assert "Open Door (with the GM)" in shown
    assert ("(twisted)" in shown, "(twisted)" in to_correct) == (False, True)
    table.ana.do("import-sheet", text=text)
    assert "Open Door: twisted" in table.gm.feed()[-1]


def test_thousands_of_lines_without_a_word_are_imported_quickly(table):
    start = time.process_time()
    table.ana.do("import-sheet", text="HP 3\nNotes\n" + "?\n" * 9900)
    assert time.process_time() - start < 2
    assert table.campaign.characters.last().notes.count("?") == 9900
