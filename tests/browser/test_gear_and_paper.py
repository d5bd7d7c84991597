import re

from playwright.sync_api import expect

from tests.browser.pages import box, button, enter, press
from tests.cast import fresh, words
from tests.factories import ItemFactory, SpellFactory

SPELLS = {
    "Twelve Lines": "\n".join(f"Line {number}" for number in range(12)),
    "Many Lines": "a\n" * 1000,
    "Long Prose": ("The door remembers everyone who has passed through it. " * 40)[:2000],
    "The Very Long Name Of A Spell That Goes On And On Until It Is Eighty Long": "Short words. " * 28,
    "Shouting": "WOW WOW MOM " * 166,
    "Brief": "The lock springs open.",
}


def test_enter_gives_part_of_a_stack_and_the_rest_remains(table, sit):
    arrows = ItemFactory(character=table.odile, name="Arrows", quantity=10)
    page = sit(table.ana)
    press(page, "Arrows ×10")
    press(page, "Give…")
    page.get_by_role("combobox", name="Give to").select_option(label="Bram")
    expect(box(page, "Stack of")).to_have_count(0)
    enter(page, "How many to give", "2")
    expect(button(page, "Arrows ×8")).to_be_visible()
    assert (fresh(arrows).quantity, table.bram.items.get().quantity) == (8, 2)


def test_enter_splits_a_stack_and_gives_nothing_away(table, sit):
    ItemFactory(character=table.odile, name="Arrows", quantity=10)
    page = sit(table.ana)
    press(page, "Arrows ×10")
    press(page, "Split…")
    enter(page, "How many go in the new stack", "3")
    expect(button(page, "Arrows ×3")).to_be_visible()
    assert [item.quantity for item in table.odile.items.all()] == [7, 3]


def test_each_side_of_a_spell_prints_whole_on_one_card(table, sit):
    for name, text in SPELLS.items():
        SpellFactory(character=table.odile, name=name, intent=text)
    page = sit(table.gm, "print-desk", prepare=lambda page: page.emulate_media(media="print"))
    page.evaluate("document.fonts.ready")
    cut_off = "(all) => all.filter((each) => each.scrollHeight > each.clientHeight + 1).length"
    assert page.locator(".card, .card .lines").evaluate_all(cut_off) == 0
    assert len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True))) == 2 * len(SPELLS)


def test_a_printed_sheet_has_values_notes_and_what_a_dropped_pack_holds(table):
    pack = ItemFactory(character=table.odile, name="Sack", kind="pack", zone="not-carried")
    gems = {"name": "Gem", "quantity": 2, "value": 40, "note": "From the well", "gm_note": "Glass"}
    ItemFactory(character=table.odile, zone="stored", inside=pack, **gems)
    printed = words(table.gm.get("print-sheet", table.odile))
    assert "Sack with Gem ×2" in printed
    assert "Gem ×2 40 gp each From the well" in printed
    assert "Glass" not in printed
