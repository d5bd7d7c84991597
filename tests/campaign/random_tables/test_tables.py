import html
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaign.random_tables import library
from tests.cast import words

WEATHER = "Weather\n1–2 Rain\n3–5 Fog\n6 d4+1 wolves"


@pytest.fixture
def key(table):
    table.gm.do("save-table", text=WEATHER)
    return table.campaign.tables.get().key


def editor(table, key):
    """What the editor's form would send, untouched."""
    page = table.gm.get("edit-table", key).text
    patterns = {
        "base": r'name="base" value="(\w+)"',
        "title": r'name="title" value="(.*?)"',
        "text": r"required>(.*?)</text",
    }
    return {"replacing": key} | {
        name: html.unescape(re.search(p, page, re.S)[1]) for name, p in patterns.items()
    }


def test_a_preview_shows_what_was_understood_and_stores_nothing(table):
    assert (
        words(table.gm.do("preview-table", text=WEATHER))
        == "Weather d6 Result 1–2 Rain 3–5 Fog 6 d4+1 wolves"
    )
    assert not table.campaign.tables.exists()


def test_a_gap_is_refused_naming_the_number(table):
    assert "3" in table.gm.refused("save-table", title="Holed", text="1-2 Rain\n4-6 Fog")


def test_an_uploaded_file_comes_back_as_text(table):
    file = SimpleUploadedFile("weather.txt", WEATHER.encode("utf-16"))
    assert table.gm.do("upload", file=file).text == WEATHER


def test_a_roll_takes_a_modifier_stops_at_the_end_and_rolls_the_dice_in_its_result(table, key, dice):
    dice.load(5, 2)
    table.gm.do("roll-table", key, modifier="+4", to="everyone")
    assert table.ana.feed()[-1].endswith("3 wolves")


@pytest.mark.parametrize("standard", ["zero-hp", "npc"])
def test_a_table_of_the_rules_survives_its_editor_and_can_be_replaced_and_put_back(table, standard):
    original = library.find(table.campaign, standard)
    table.gm.do("save-table", **editor(table, standard))
    assert library.find(table.campaign, standard) == original
    table.gm.do("save-table", **editor(table, standard) | {"text": WEATHER})
    assert "Fog" in words(table.ana.get("rules"))
    table.gm.do("delete-table", standard)
    assert library.find(table.campaign, standard) == original


def test_an_edit_does_not_overwrite_a_co_gms(table, key):
    form = editor(table, key)
    table.gm.do("save-table", **form | {"title": "Theirs"})
    assert "Someone else changed" in table.gm.refused("save-table", **form | {"title": "Mine"})


def test_a_tables_introduction_is_kept(table):
    table.gm.do("save-table", text="Weather\nRoll at dawn, and again at dusk.\n1 Rain\n2 Fog")
    assert "Roll at dawn" in editor(table, table.campaign.tables.get().key)["text"]
