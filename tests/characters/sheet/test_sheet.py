import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from characters.models import Character
from rules.registry import SYSTEMS
from tests.cast import Table, fresh, words
from tests.factories import CharacterFactory, ItemFactory, MemberFactory, SpellFactory


def edit(seat, character, field, value, base):
    return seat.post("sheet-field", character, field=field, value=value, base=base)


def test_a_skill_roll_shows_who_what_the_die_the_target_and_the_verdict(table, dice):
    dice.load(4)
    table.ana.do("roll", table.odile, option="ordinary:Stealth", steps="+1", modifier="+1", to="everyone")
    assert table.kit.feed()[-1] == "Odile · Stealth 4 + 1 = 5 d8 (up from d6), needed 5+ Success"


def test_a_roll_made_for_a_player_says_who_made_it(table):
    table.gm.do("roll", table.odile, option="pluck:Hard", to="everyone")
    assert "by Morgan" in table.ana.feed()[-1]


def test_the_odds_follow_the_step_and_the_modifier(table):
    assert "Lore 5+ 33% Lore 7+ can’t" in words(table.ana.get("sheet", table.odile))
    assert "Lore 5+ 63% Lore 7+ 38%" in words(table.ana.get("sheet", table.odile, steps="+1", modifier="+1"))


def test_the_party_reads_a_sheet_but_gets_nothing_to_edit(table):
    page = table.kit.get("sheet", table.odile).text
    assert "Odile" in page
    assert 'class="field' not in page


@pytest.mark.parametrize(
    ("field", "typed", "base", "stored"),
    [
        ("xp", "4,210", "0", 4210),
        ("xp", "4 210", "0", 4210),
        ("gold", "-50", "stale", 550),
        ("gold", "+ 1,000", "600", 1600),
        ("hp", "−20", "8", 0),
        ("name", "  Odile   Varga ", "Odile", "Odile Varga"),
        ("notes", "\n one\r\ntwo ", "", "\n one\ntwo "),
    ],
)
def test_a_field_is_read_as_people_type_it(table, field, typed, base, stored):
    assert edit(table.ana, table.odile, field, typed, base).status_code == 204
    assert getattr(fresh(table.odile), field) == stored


@pytest.mark.parametrize(
    ("field", "typed", "cause"),
    [
        ("gold", "1.000", "whole number"),
        ("gold", "-601", "has only 600"),
        ("level", "9" * 5000, "0 to 99"),
        ("name", " ", "required"),
        ("notes", "x" * 20_001, "at most 20000"),
        ("skill:Lore", "d7", "valid choice"),
        ("player_id", "1", "isn’t here"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_value_is_refused_with_its_cause(table, field, typed, cause):
    before = Character.objects.values().get(pk=table.odile.pk)
    assert cause in table.ana.refused("sheet-field", table.odile, field=field, value=typed, base="")
    assert Character.objects.values().get(pk=table.odile.pk) == before


def test_the_second_edit_of_one_field_is_shown_the_first(table):
    edit(table.gm, table.odile, "description", "Cursed", "")
    reply = edit(table.ana, table.odile, "description", "Blessed", "")
    assert (reply.status_code, reply.json()) == (409, {"theirs": "Cursed"})
    assert fresh(table.odile).description == "Cursed"


def test_the_feed_announces_a_change_to_a_skills_die(table):
    edit(table.ana, table.odile, "skill:Lore", "d10", "d6")
    assert table.kit.feed()[-1] == "Odile now has Lore d10 (was d6)"


def test_a_characters_own_skills_come_and_go_but_the_common_ones_stay(table):
    table.ana.do("add-skill", table.odile, skill="Sailing: rivers")
    table.ana.do("roll", table.odile, option="ordinary:Sailing: rivers", to="everyone")
    assert "already has" in table.ana.refused("add-skill", table.odile, skill="LORE")
    assert "can’t be removed" in table.ana.refused("remove-skill", table.odile, skill="Arcana")
    table.ana.do("remove-skill", table.odile, skill="Sailing: rivers")
    assert fresh(table.odile).skills == table.odile.skills


def test_the_gm_deals_damage_as_a_number_or_as_dice_and_heals(table, dice):
    dice.load(4, 6)
    table.gm.do("harm", table.odile, amount="2d6")
    assert table.kit.feed()[-1].endswith("HP 8 → 0, and 2 past it Out of HP")
    table.gm.do("harm", table.odile, amount="3", heal="")
    assert fresh(table.odile).hp == 3
    assert "Type a number" in table.gm.refused("harm", table.odile, amount="lots")


def test_handing_a_character_over_moves_the_right_to_edit_it(table):
    table.gm.do("hand-over", table.odile, player=table.kit.member.pk)
    assert edit(table.ana, table.odile, "level", "2", "1").status_code == 403
    assert edit(table.kit, table.odile, "level", "2", "1").status_code == 204


def test_a_character_who_left_the_party_comes_back_whole(table):
    table.ana.do("put-away", table.odile)
    assert edit(table.ana, table.odile, "level", "2", "1").status_code == 404
    table.ana.do("bring-back", table.odile)
    assert edit(table.ana, table.odile, "level", "2", "1").status_code == 204


def test_a_player_builds_a_second_character(table):
    table.ana.do("create-character", name="Tam", best_skill="Lore")
    assert Character.objects.get(name="Tam", player=table.ana.member).skills["Lore"] == 10
    assert "Odile Tam" in words(table.ana.get("sheet", table.odile))


@pytest.mark.parametrize(
    "route",
    [
        "sheet",
        "party",
        "dashboard",
        "members",
        "tables",
        "rules",
        "journal",
        "log",
        "luck",
        "sessions",
        "graveyard",
    ],
)
@pytest.mark.parametrize("system", SYSTEMS)
def test_a_page_makes_no_more_queries_as_the_campaign_grows(db, system, route, monkeypatch):
    monkeypatch.setattr("campaign.log.filters.PAGE_SIZE", 2)
    table = Table(system_key=system)

    def grow():
        for character in (table.odile, CharacterFactory(player=MemberFactory(campaign=table.campaign))):
            ItemFactory(character=character, zone="not-carried")
            SpellFactory(character=character)
            table.ana.say("d6")
            table.gm.do("new-page", title="Ferry")
            table.gm.do("find-loot", items="Goblet")
            CharacterFactory(player=character.player, fate="dead")
            character.wounds.create(modifier=0)
            table.gm.do("add-creatures", line="Rat, HP 1")
            table.gm.do("add-creatures", line="Tam, HP 1, hireling")
            table.gm.do("ask", "test", test="Arcana", called=[character.uid])
            table.gm.do("next-round", round=fresh(table.campaign).round)

    def queries():
        with CaptureQueriesContext(connection) as made:
            assert table.gm.get(route, *([table.odile] if route == "sheet" else [])).status_code == 200
        return len(made)

    grow()
    few = queries()
    for _ in range(3):
        grow()
    assert queries() == few


@pytest.mark.parametrize("system", ["frankenrules", "house-rules"])
def test_a_sheet_shows_each_change(db, system):
    table = Table(system_key=system)
    ana, gm, odile = table.ana, table.gm, table.odile
    torch = ItemFactory(character=odile, name="Torch", quantity=3, resource=6, zone="not-carried")
    zone = "ready" if system == "frankenrules" else "carried"
    rule, value = ("resource_dice", "Yes") if system == "frankenrules" else ("slots", "12")
    changes = [
        lambda: ana.do("move-item", torch, zone=zone),
        lambda: ana.do("use-item", torch),
        lambda: ana.do("item-field", torch, field="name", value="Brand", base="Torch"),
        lambda: ana.do("add-skill", odile, skill="Juggling"),
        lambda: ana.do("adjust", odile, counter="gold", amount=1, sign=1),
        lambda: gm.do("set-house-rule", field=rule, value=value, base=odile.system.house_rules[rule].current),
        lambda: gm.do("hand-over", odile, player=table.kit.member.pk),
        lambda: gm.do("put-away", fresh(odile)),
    ]
    for change in changes:
        before = gm.get("sheet", odile).text
        change()
        assert gm.get("sheet", odile).text != before


def test_a_sheets_page_shows_new_chat_and_the_campaigns_new_name(table):
    table.ana.get("sheet", table.odile)
    table.kit.say("Something new")
    assert "Something new" in table.ana.get("sheet", table.odile).text
    table.gm.do("rename-campaign", field="name", value="Ash", base="The Red Marches")
    assert "Ash" in table.ana.get("sheet", table.odile).text


def test_stored_hp_goes_down_without_damage_while_encumbered(db):
    table = Table(system_key="house-rules")
    ItemFactory(character=table.odile, slots=11)
    table.ana.do("sheet-field", table.odile, field="hp", value="-3", base=table.odile.hp)
    assert (fresh(table.odile).hp, fresh(table.odile).stats) == (table.odile.hp - 3, table.odile.stats)
    table.ana.do("sheet-field", table.odile, field="hp", value="+50", base=table.odile.hp - 3)
    assert fresh(table.odile).hp == table.odile.max_hp


def test_a_full_party_takes_nobody_new_and_nobody_back(table, monkeypatch):
    monkeypatch.setattr("characters.roster.creation.MOST_IN_THE_PARTY", 2)
    table.ana.do("put-away", table.odile)
    table.ana.do("create-character")
    assert "at most 2 characters" in table.ana.refused("create-character")
    assert "at most 2 characters" in table.ana.refused("bring-back", table.odile)
