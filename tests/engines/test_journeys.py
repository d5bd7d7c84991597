"""What everyone does in an evening, in each engine, on a desktop and on a narrow screen."""

import pytest
from django.urls import reverse
from selenium.webdriver import ActionChains, Keys

from tests.cast import fresh
from tests.factories import ItemFactory

pytestmark = pytest.mark.parametrize("narrow", [False, True], ids=["desktop", "narrow"])


def turn_to(page, tab, narrow):
    """A narrow page shows one pane at a time."""
    if narrow:
        page.press(tab, within=".dock")


def test_a_friend_follows_an_invite_and_is_playing(new_page, table, narrow):
    page = new_page(narrow=narrow)
    page.visit(reverse("join", args=[table.campaign.invite_token]))
    page.fill("Your name", "Jo")
    page.press("Roll me a character")
    page.wait_until_live()
    character = table.campaign.characters.get(player__name="Jo")
    assert page.value("Name") == character.name
    assert not page.scrolls_sideways()


def test_what_is_typed_in_a_sheet_is_saved_and_the_gm_sees_it(sit, table, narrow):
    ana, gm = sit(table.ana, narrow=narrow), sit(table.gm, "sheet", table.odile)
    ana.enter("Name", "Odile Varga")
    gm.wait(lambda: gm.value("Name") == "Odile Varga", "the name")
    ana.enter("Gold", "25")
    gm.wait(lambda: gm.value("Gold") == "25", "the gold")
    turn_to(ana, "More", narrow)
    ana.fill("Notes", f"Owes Bram a rope{Keys.ENTER}Fears moths")
    gm.wait(lambda: gm.value("Notes") == "Owes Bram a rope\nFears moths", "the notes")
    odile = fresh(table.odile)
    assert (odile.name, odile.gold, odile.notes) == ("Odile Varga", 25, "Owes Bram a rope\nFears moths")


def test_a_roll_is_seen_on_another_page(sit, table, dice, narrow):
    ana, kit = sit(table.ana, narrow=narrow), sit(table.kit, narrow=narrow)
    turn_to(ana, "Log", narrow)
    dice.load(17, 4, 5)
    ana.press("Roll a d20")
    kit.sees("17", within="#newest .die" if narrow else "#log .die")
    ana.say("2d6+30")
    for page in (ana, kit):
        page.sees("39", within="#log .total")


def test_gear_is_moved_from_its_dialog(sit, table, narrow):
    rope = ItemFactory(character=table.odile, name="Rope")
    page = sit(table.ana, narrow=narrow)
    turn_to(page, "Gear", narrow)
    page.press("Rope")
    page.press("Pockets", within="dialog")
    page.button("Rope", within="[aria-label=Pockets]")
    page.wait_until_gone("dialog")
    assert fresh(rope).zone == "pockets"


def test_gear_is_moved_by_dragging(sit, table, narrow):
    rope = ItemFactory(character=table.odile, name="Rope")
    page = sit(table.ana, narrow=narrow)
    turn_to(page, "Gear", narrow)
    page.drag(page.button("Rope"), to=page.find("ul", "Pockets"))
    page.wait(lambda: fresh(rope).zone == "pockets", "the move")
    assert page.text("[aria-label=Pockets]") == "Rope"
    assert not page.text("#dialog-body")  # Firefox follows a drag with a click


def test_a_dialog_closes_in_four_ways_and_keeps_what_was_typed(sit, table, narrow):
    rope = ItemFactory(character=table.odile, name="Rope")
    page = sit(table.ana, narrow=narrow)
    turn_to(page, "Gear", narrow)

    def press_outside():
        hand = ActionChains(page.driver)
        hand.w3c_actions.pointer_action.move_to_location(3, 3).click()
        hand.perform()

    ways = {
        "Cross": lambda: page.press("Close"),
        "Done": lambda: page.press("Done"),
        "Escape": lambda: page.type(Keys.ESCAPE),
        "Outside": press_outside,
    }
    for way, close in ways.items():
        page.press("Rope")
        page.fill("Note", way)
        close()
        page.wait_until_gone("dialog")
        page.wait(lambda way=way: fresh(rope).note == way, f"the note after {way}")


def test_a_page_says_that_it_is_cut_off_and_then_catches_up_both_ways(sit, table, relay, narrow):
    page = sit(table.ana, narrow=narrow, through=relay)
    relay.cut()
    page.sees("Reconnecting", within="#connection")
    table.kit.say("Are you there?")
    table.gm.do("adjust", table.odile, counter="gold", amount=1, sign=1)
    page.enter("Name", "Odile Varga")
    assert fresh(table.odile).name == "Odile"

    relay.mend()
    page.wait_until_live()
    page.wait(lambda: page.value("Gold") == "601", "the gold")
    page.wait(lambda: fresh(table.odile).name == "Odile Varga", "the name")
    turn_to(page, "Log", narrow)
    page.sees("Are you there?", within="#log")
    assert page.text("#log").count("Are you there?") == 1
