"""Typing goes where it was going, whatever happens to the page meanwhile."""

import pytest
from selenium.webdriver import ActionChains, Keys

from campaign.journal import pages
from tests.cast import fresh
from tests.factories import ItemFactory, SpellFactory

REFRESHES = """
window.refreshes = 0;
document.addEventListener("htmx:after:settle", ({ target }) => {
  if (target.matches("[data-topics]") && target.contains(window.typedIn)) window.refreshes++;
});
"""
STALL_CHANGES = """
const fetch = window.fetch.bind(window);
const never = new window.Promise(() => {});
window.fetch = (url, options) => (options.method === "POST" ? never : fetch(url, options));
"""


def type_through_refreshes(page, label, pieces, disturb, within="body"):
    """Between the pieces, someone else's change redraws the panel that the box is in."""
    page.fill(label, pieces[0], within)
    page.run(f"window.typedIn = document.activeElement; {REFRESHES}")
    for piece in pieces[1:]:
        page.run("window.refreshes = 0")
        disturb()
        page.wait(lambda: page.run("return window.refreshes"), "a refresh")
        page.type(piece)
    assert page.value(label, within) == "".join(pieces), label
    assert page.run("return document.activeElement === window.typedIn"), label


def chat(table):
    return [entry.data["text"] for entry in table.campaign.entries.filter(kind="chat")]


def test_every_kind_of_box_on_a_sheet_is_typed_in_through_refreshes(table, sit):
    ItemFactory(character=table.odile, name="Rope")
    page = sit(table.ana)

    def disturb():
        """It also puts a new row above most of the sheet, which makes the morph move things."""
        table.odile.wounds.create(modifier=0, text="Winded", kept=True)
        table.gm.do("adjust", table.odile, counter="xp", amount=1, sign=1)

    type_through_refreshes(page, "Private notes", ["Today", " Later I will", " betray Bram"], disturb)
    type_through_refreshes(page, "Description", ["Hedge", " robber"], disturb)
    type_through_refreshes(page, "Gold", ["+2", "5"], disturb)
    type_through_refreshes(page, "Modifier", ["1", "2"], disturb)
    type_through_refreshes(page, "New item", ["Half a", " rapier"], disturb)
    page.press("Spend or gain gold")
    type_through_refreshes(page, "How much gold", ["1", "0"], disturb)
    page.type(Keys.ENTER)
    page.press("Rope")
    type_through_refreshes(page, "Note", ["Frayed", " rather"], disturb, within="#dialog")
    page.type(Keys.ESCAPE)

    page.wait(lambda: table.odile.items.get().note == "Frayed rather", "the last save")
    odile = fresh(table.odile)
    assert (odile.private_notes, odile.description) == ("Today Later I will betray Bram", "Hedge robber")
    assert (odile.gold, page.value("New item"), chat(table)) == (615, "Half a rapier", [])


def test_every_kind_of_box_of_the_gms_is_typed_in_through_refreshes(table, sit):
    spell = SpellFactory(character=table.odile, state="waiting")
    page = sit(table.gm)

    def disturb():
        table.gm.do("add-creatures", line="Guard, HP 5")
        SpellFactory(character=table.bram, state="waiting")
        table.gm.do(
            "sheet-field",
            table.bram,
            field="name",
            value=f"{fresh(table.bram)}!",
            base=fresh(table.bram).name,
        )

    type_through_refreshes(page, "Your side", ["It turns", " rotten"], disturb, within=f"#desk-{spell.pk}")
    type_through_refreshes(page, "Damage or healing for Odile", ["d", "6"], disturb)
    type_through_refreshes(page, "Foes or hirelings, in one line", ["3 Ogre,", " HP 9"], disturb)
    assert (fresh(spell).gm_side.text, chat(table)) == ("It turns rotten", [])


def test_a_journal_page_is_typed_in_while_someone_else_writes_on_it(table, sit):
    stair = pages.create(table.gm.member, "Stair", "note", gm_only=False)
    page = sit(table.ana, "page", stair.uid)

    def disturb():
        body = fresh(stair).body
        table.kit.do("page-field", stair.uid, field="body", value=f"Kit was here\n{body}", base=body)

    page.fill("The page", "Day one")
    page.wait(lambda: fresh(stair).body, "the first save")
    type_through_refreshes(page, "The page", ["Day one", ": rain"], disturb)
    page.wait(lambda: "rain" in fresh(stair).body, "the last save")
    assert fresh(stair).body.split("\n") == ["Kit was here", "Day one: rain"]


@pytest.mark.parametrize("whose", ["gm", "ana"])
def test_a_text_whose_box_is_taken_away_is_kept_and_typing_goes_on_in_it(table, sit, whose):
    spell = SpellFactory(character=table.odile, state="waiting", terms="free")
    page = sit(getattr(table, whose))
    page.run(STALL_CHANGES)  # a card whose back has been saved outlasts a withdrawal
    if whose == "gm":
        spell.gm_side.text = ""
        spell.gm_side.save()
        page.fill("Your side", "The door")
        table.ana.do("withdraw-spell", table.odile, spell)
    else:
        page.fill("What you want it to do", "The door")
        table.gm.do("seal", spell, intent=spell.intent)
    page.sees("Your text is kept", within="#notices")
    page.type(" remembers her", Keys.ENTER)
    page.reload()
    page.wait(lambda: page.value("What you typed") == "The door remembers her\n", "the kept text")
    assert chat(table) == []


def test_typing_with_no_box_in_focus_is_no_shortcut_but_a_lone_key_is(table, sit):
    page = sit(table.ana)
    page.fill("Private notes", "Today")
    page.run("document.activeElement.blur()")
    page.type("rumour has it", Keys.ENTER)
    assert page.value("Say something, or roll dice") == ""
    page.reload()
    page.wait_until_live()
    page.type("rHello", Keys.ENTER)
    page.sees("Hello", within="#log")
    assert chat(table) == ["Hello"]


def test_a_number_that_is_clicked_is_typed_over(table, sit):
    page = sit(table.ana)
    ActionChains(page.driver).click_and_hold(page.box("Gold")).pause(0.1).release().perform()
    page.type("25", Keys.ENTER)
    page.wait(lambda: fresh(table.odile).gold != 600, "the save")
    assert fresh(table.odile).gold == 25


def test_enter_in_the_purse_gives_once_a_friend_is_chosen_and_spends_after_that(table, sit):
    page = sit(table.ana)
    page.press("Spend or gain gold")
    page.choose("Give gold to", "Bram")
    page.enter("How much gold", "30")
    page.wait_until_gone("#purse")
    page.press("Spend or gain gold")
    page.type("5", Keys.ENTER)
    page.wait(lambda: fresh(table.odile).gold == 565, "both changes")
    assert fresh(table.bram).gold == 630
