"""What every registered rule system must do. A new one is tested here by being registered."""

import shutil
from dataclasses import replace

import pytest
from django.template.loader import get_template

from rules.parts.gear import NOT_CARRIED
from rules.parts.house_rules import Either
from rules.readers.creatures import read_creature
from rules.registry import SYSTEMS
from rules.sheet import Edge
from tests import CHECKOUT
from tests.cast import Table, words
from tests.dice import seeded


@pytest.fixture(params=SYSTEMS.values(), ids=SYSTEMS.keys())
def system(request):
    return request.param


def test_one_click_makes_a_character_who_can_carry_their_kit_and_act(system):
    for seed in range(50):
        new, gear = system.create({}, seeded(seed)), []
        for item in new.kit:
            gear.append(replace(system.gear.stow(gear, item), id=len(gear)))
        sheet = replace(new.sheet, gear=tuple(gear))
        assert NOT_CARRIED not in {item.zone for item in gear}
        assert not system.gear.overflow(gear)
        assert all(stat.lowest <= sheet.stats[key] <= stat.highest for key, stat in system.stats.items())
        assert set(system.common_skills) <= sheet.skills.keys()
        assert set(sheet.skills.values()) <= set(system.skill_dice)
        assert system.can_act(sheet)
        assert system.derive(sheet, Edge()).hp == sheet.max_hp > 0


def test_every_choice_in_creation_is_accepted(system):
    for question in (question for step in system.creation_steps() for question in step.questions):
        assert all(system.create({question.key: choice}, seeded(0)).name for choice in question.choices)


def test_enough_damage_stops_anyone_and_hp_never_goes_below_zero(system):
    hurt = system.damage(system.create({}, seeded(0)).sheet, 500, seeded(0))
    assert (hurt.sheet.hp, system.can_act(hurt.sheet), bool(hurt.verdict)) == (0, False, True)


def test_every_call_offers_only_what_it_can_roll(system):
    sheet = system.create({}, seeded(0)).sheet
    for kind in system.calls(sheet.skills).values():
        (question,) = kind.questions
        for choice in question.choices:
            call = kind.make({question.key: choice}, Edge())
            offer = call.offer(sheet)
            assert offer.options or offer.reason
            assert all(call.roll(sheet, option.key, seeded(0)).verdict for option in offer.options)


def test_every_house_rule_reads_back_its_own_default(system):
    defaults = {key: rule.default for key, rule in system.house_rules.items()}
    assert system.amended(defaults).house_rules == system.house_rules


def test_it_orders_a_round_in_one_way_and_reads_its_own_example_foe(system):
    assert bool(system.side_initiative) != bool(system.count_up)
    foe = read_creature(system.creatures.example, system.creatures)
    assert (bool(foe.hp), foe.note) == (True, "")


def test_it_has_its_templates(system):
    for name in ("stats", "rolls", "gear", "spell", "glance", "rules"):
        assert get_template(f"systems/{system.key}/{name}.html")


def another_value(rule):
    match rule.kind.widget:
        case "choice":
            return next(choice for choice in rule.kind.choices if choice != rule.default)
        case "number":
            default = rule.kind.read(rule.default)
            return str(default + 1 if default < rule.kind.highest else default - 1)
        case _:
            return f"Odd {rule.default}"


def test_its_rules_page_shows_a_change_to_any_house_rule(db, system):
    table = Table(system_key=system.key)
    changes = {key: another_value(rule) for key, rule in system.house_rules.items()}
    # Some rules are shown only while another is switched on.
    switches = [{key: changes[key]} for key in changes if isinstance(system.house_rules[key].kind, Either)]

    def page(house_rules):
        table.campaign.house_rules = house_rules
        table.campaign.save(update_fields=["house_rules"])
        return words(table.ana.get("rules"))

    pages = [(switch, page(switch)) for switch in [{}, *switches]]
    for key, value in changes.items():
        assert any(page(switch | {key: value}) != before for switch, before in pages), key


def start_a_fight(table, system):
    """Returns the address of a new character's sheet, and the foe who attacked them."""
    sheet = table.ana.do("create-character")["HX-Redirect"]
    table.gm.do("add-creatures", line=system.creatures.example)
    table.gm.do("next-round", round=0)
    foe = table.campaign.creatures.first()
    table.gm.do("creature-attack", foe.uid, aim=table.campaign.characters.last().uid, to="everyone")
    return sheet, foe


def test_a_whole_fight_can_be_played_through_the_shared_views(db, system):
    table = Table(system_key=system.key)
    sheet, foe = start_a_fight(table, system)
    assert "Round 1" in words(table.ana.client.get(sheet))
    assert str(foe) in words(table.gm.get("dashboard"))


def test_shared_code_treats_it_the_same_under_another_key(db, system, monkeypatch, settings, tmp_path):
    table = Table(system_key=system.key)
    sheet, _ = start_a_fight(table, system)
    routes = ("dashboard", "party", "rules", "amend-rules", "tables", "log")
    addresses = [sheet, *map(table.gm.url, routes)]

    def pages():
        replies = [table.ana.client.get(sheet), *map(table.gm.client.get, addresses)]
        assert {reply.status_code for reply in replies} == {200}
        return [words(reply) for reply in replies]

    before = pages()
    key = system.key[::-1]
    shutil.copytree(CHECKOUT / "templates/systems" / system.key, tmp_path / "systems" / key)
    settings.TEMPLATES = [each | {"DIRS": [*each["DIRS"], tmp_path]} for each in settings.TEMPLATES]
    monkeypatch.setitem(SYSTEMS, key, system)
    monkeypatch.setattr(type(system), "key", key)
    table.campaign.system_key = key
    table.campaign.save(update_fields=["system_key"])

    assert pages() == before
    table.gm.do("end-encounter")
    sheet, _ = start_a_fight(table, system)
    assert "Round 1" in words(table.ana.client.get(sheet))
