"""What a page looks like, in engines that lack the newest CSS as well as those that have it."""

import pytest
from selenium.webdriver import Keys

from campaign.journal import pages
from tests.cast import Table
from tests.factories import CharacterFactory, ItemFactory, SpellFactory

LONG_NAME = "Odile Marguerite de la Tour d’Auvergne, Third of That Name, Keeper of the Salt Road"
LINES = "\n".join(f"Day {day}: " + "we walked on through the rain, " * 4 for day in range(20))

# Tall letters stand out of a tight line, so less than half a letter's height doesn't count.
CUT_FIELDS = """
return [...document.querySelectorAll(".field:not(select)")]
  .filter((field) => field.scrollWidth > field.clientWidth + 1
    || field.scrollHeight > field.clientHeight + parseFloat(getComputedStyle(field).fontSize) / 2)
  .map((field) => field.name);
"""
SMALL_BOXES = """
return [...document.querySelectorAll("input, select, textarea")]
  .filter((box) => parseFloat(getComputedStyle(box).fontSize) < 16)
  .map((box) => box.name);
"""


def size(page, label):
    return page.box(label).size


@pytest.mark.parametrize("narrow", [False, True], ids=["desktop", "narrow"])
def test_no_field_cuts_its_text(sit, table, narrow):
    character = CharacterFactory(player=table.ana.member, name=LONG_NAME, notes=LINES, gold=888_888)
    item = ItemFactory(character=character, name=LONG_NAME[:59], note=LINES[:400])
    page = sit(table.ana, "sheet", character, narrow=narrow)
    assert not page.run(CUT_FIELDS)
    assert not page.scrolls_sideways()
    if narrow:
        page.press("More", within=".dock")
        assert size(page, "Notes")["height"] > 20 * 24
        assert not page.run(CUT_FIELDS)
        page.press("Gear", within=".dock")
    page.press(item.name)
    page.box("Note")
    assert not page.run(CUT_FIELDS)


def test_fields_grow_and_shrink_as_they_are_typed_in_and_keep_their_size_through_a_refresh(sit, table):
    page = sit(table.ana, "sheet", table.odile)
    gold, name = size(page, "Gold"), size(page, "Name")
    page.fill("Gold", "888888")
    assert size(page, "Gold")["width"] > gold["width"]
    page.type(Keys.ESCAPE)
    page.wait(lambda: size(page, "Gold") == gold)

    page.fill("Name", "W" * 24)  # few keys for two lines: WebKit takes them slowly
    grown = size(page, "Name")
    assert grown["height"] > name["height"]
    table.gm.do("adjust", table.odile, counter="gold", amount=1, sign=1)
    page.wait(lambda: page.value("Gold") == "601")
    assert size(page, "Name")["height"] == grown["height"]
    assert not page.run(CUT_FIELDS)


def test_the_journals_editor_is_as_tall_as_its_page(sit, table):
    diary = pages.create(table.ana.member, "Diary", "note", gm_only=False)
    table.ana.do("page-field", diary.uid, field="body", value=LINES, base="")
    page = sit(table.ana, "page", diary.uid)
    page.click(".source summary")
    assert size(page, "The page")["height"] > 20 * 20
    assert not page.run(CUT_FIELDS)


@pytest.mark.parametrize("dark", [False, True], ids=["light", "dark"])
def test_colours_follow_the_system_and_paper_is_always_light(sit, table, dark):
    colour = "return getComputedStyle(document.querySelector(arguments[0]))[arguments[1]]"
    page = sit(table.ana, "sheet", table.odile, dark=dark)
    violet_paper = page.run(colour, ".violet", "backgroundColor")
    assert violet_paper == ("rgb(45, 37, 64)" if dark else "rgb(241, 235, 250)")
    page.visit(table.ana.url("print-sheet", table.odile))
    assert page.run(colour, "body", "color") == "rgb(36, 31, 26)"


@pytest.mark.parametrize("engine", ["webkit"])
@pytest.mark.parametrize("system", ["frankenrules", "house-rules"])
def test_on_a_phone_no_box_is_so_small_that_safari_would_zoom_in(sit, system):
    table = Table(system_key=system)
    SpellFactory(character=table.odile, state="waiting")
    page = sit(table.gm, narrow=True)
    for route in [("sheet", table.odile), ("dashboard",), ("amend-rules",), ("settings",), ("log",)]:
        page.visit(table.gm.url(*route))
        assert not page.run(SMALL_BOXES), route
