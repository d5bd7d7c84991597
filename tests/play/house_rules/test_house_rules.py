import pytest

from rules.sets.frankenrules import Frankenrules
from tests.cast import Table, fresh, words
from tests.factories import ItemFactory


def change(table, key, value):
    current = fresh(table.campaign).system.house_rules[key].current
    return table.gm.post("set-house-rule", field=key, value=value, base=current)


def test_a_change_is_announced_and_shows_on_sheets_and_the_rules_page_until_it_is_reset(table):
    change(table, "ordinary_target", "4")
    assert table.ana.feed()[-1] == "Morgan changes a house rule An ordinary task needs: 5 → 4"
    assert "Lore 4+ 50%" in words(table.ana.get("sheet", table.odile))
    assert "An ordinary task needs 4 ★" in words(table.ana.get("rules"))
    table.gm.do("reset-house-rule", rule="ordinary_target")
    assert fresh(table.campaign).house_rules == {}


def test_the_rules_page_credits_the_author_and_marks_what_is_ours(table):
    page = words(table.ana.get("rules"))
    assert "Alex Chalk" in page
    assert "ordinary task needs 5 or more" in page
    assert "Easy 10 †" in page


def test_shrinking_a_zone_puts_things_down_and_deletes_nothing(table):
    items = ItemFactory.create_batch(4, character=table.odile)
    change(table, "ready_slots", "2")
    assert [fresh(item).zone for item in items] == ["ready", "ready", "not-carried", "not-carried"]


def test_changing_the_common_skills_adds_and_never_takes_away(table):
    table.ana.do("sheet-field", table.odile, field="skill:Lore", value="d10", base="d6")
    change(table, "extra_skills", "Sailing, arcana; Sailing,")
    assert fresh(table.odile).skills == table.odile.skills | {"Lore": 10, "Sailing": 6}


def test_spell_prices_follow_the_house_rules(table):
    change(table, "spell_price", "1,000")
    change(table, "linking_words", "OF")
    change(table, "first_spell_is_free", "No")
    assert words(table.ana.get("quote-spell", table.odile, name="Door of the Open")).startswith(
        "1,250 gp for 3"
    )


@pytest.mark.parametrize(
    ("key", "value"), [("ready_slots", "-1"), ("ready_slots", "²"), ("first_spell_is_free", "?")]
)
def test_a_bad_value_is_refused(table, key, value):
    assert change(table, key, value).status_code == 422
    assert fresh(table.campaign).house_rules == {}


def test_two_gms_changing_one_rule_lose_neither_value(table):
    change(table, "ready_slots", "5")
    assert table.gm.post("set-house-rule", field="ready_slots", value="6", base="4").json() == {"theirs": "5"}


def test_every_setting_has_a_field(table):
    page = table.gm.get("amend-rules").text
    assert all(f'name="{key}"' in page for key in Frankenrules().house_rules)


def test_a_reset_keeps_a_long_text_for_the_gm(db):
    table = Table(system_key="house-rules")
    classes = table.campaign.system.house_rules["classes"].current
    change(table, "classes", classes.replace("Wizard", "Warlock"))
    table.gm.do("reset-house-rule", rule="classes")
    assert "Warlock" in table.gm.feed()[-1]


@pytest.mark.parametrize("typed", ["+1", "-1"])
def test_a_signed_number_could_be_a_change_or_a_value_and_is_refused(table, typed):
    assert "no sign" in table.gm.refused("set-house-rule", field="ready_slots", value=typed, base="4")
