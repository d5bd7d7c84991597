"""What the GM rolls or adds goes only to those whom it was meant for."""

import re

import pytest

from play.models import Conversation
from tests.cast import words


@pytest.fixture
def weather(table):
    table.gm.do("save-table", title="Weather", text="1 Fog\n2 Fog")
    return table.campaign.tables.get()


def seen(seat):
    return " ".join([*seat.feed(), words(seat.get("prompts")), words(seat.get("fight"))])


def sides(table):
    creatures = table.campaign.creatures.order_by("pk")
    return ["hireling" if each.is_hireling else "hidden" if each.hidden else "in view" for each in creatures]


@pytest.mark.parametrize("route", ["pick-table", "tables", "new-conversation"])
def test_a_form_that_rolls_sends_the_seen_by_menu_and_no_audience_of_its_own(table, route):
    page = table.gm.get(route).text
    forms = re.findall(r'<form[^>]+hx-post="[^"]+/(?:roll|begin)/".*?</form>', page, re.S)
    assert forms
    assert all('hx-include="#to"' in form and 'name="to"' not in form for form in forms)


def test_a_table_is_rolled_for_whoever_is_chosen(table, weather):
    table.gm.do("roll-table", weather.key, to=f"player-{table.ana.member.pk}")
    assert "Fog" in seen(table.ana)
    assert "Fog" not in seen(table.kit)


def test_a_table_rolled_in_secret_is_secret_whoever_is_chosen(table, weather):
    table.gm.do("roll-table", weather.key, to="everyone", in_secret="")
    assert "Fog" in seen(table.gm)
    assert "Fog" not in seen(table.ana)


@pytest.mark.parametrize("with_ana", [False, True])
def test_a_private_conversation_is_private_from_start_to_end(table, dice, with_ana):
    kits_prompts = table.kit.get("prompts").text
    dice.load(3, 2)
    table.gm.do("begin-conversation", npc="Duchess", to=f"player-{table.ana.member.pk}" if with_ana else "gm")
    for _ in range(2):
        table.gm.do("count-exchange")
    assert "Duchess" not in seen(table.kit)
    assert seen(table.ana).count("Duchess") == (3 if with_ana else 0)
    assert ("Ana and the GM" if with_ana else "GM only") in words(table.gm.get("prompts"))
    assert 'class="banner quiet violet secret"' in table.gm.get("prompts").text
    table.gm.do("end-conversation")
    assert table.kit.get("prompts").text == kits_prompts


def test_a_private_conversation_takes_an_open_ones_banner_down(table):
    table.gm.do("begin-conversation", npc="Porter", to="everyone")
    table.gm.do("begin-conversation", npc="Duchess", to="gm")
    assert words(table.kit.get("prompts")) == ""


def test_a_conversation_with_no_audience_is_refused(table):
    assert "Choose who should see this" in table.gm.refused("begin-conversation", npc="Duchess")
    assert not Conversation.objects.exists()


def test_the_side_is_chosen_by_a_button_each_time_and_enter_hides(table):
    form = re.search(r'<form[^>]+id="add-creatures".*?</form>', table.gm.get("encounter").text, re.S)[0]
    assert "<select" not in form
    assert re.findall(r'<button[^>]+name="side" value="(.*?)"', form) == ["hidden", "in-view", "hireling"]


@pytest.mark.parametrize(
    ("line", "button", "side"),
    [
        ("Tam, HP 4", "hidden", "hidden"),
        ("Tam, HP 4", "in-view", "in view"),
        ("Tam, HP 4", "hireling", "hireling"),
        ("Tam, HP 4, hireling", "hidden", "hireling"),
        ("Tam, HP 4, hidden", "in-view", "hidden"),
    ],
)
def test_a_creature_goes_where_its_line_says_or_else_its_button(table, line, button, side):
    table.gm.do("add-creatures", line=line, side=button)
    assert sides(table) == [side]
    assert ("Tam" in seen(table.ana)) == (side != "hidden")


@pytest.mark.parametrize("line", ["Tam, HP 4, hidden", "Tam, HP 4, hidden, hireling"])
def test_a_hidden_creature_is_never_hired(table, line):
    assert "can’t be hidden" in table.gm.refused("add-creatures", line=line, side="hireling")


@pytest.mark.parametrize("side", ["hidden", "hireling"])
def test_a_saved_creature_keeps_its_side_unless_another_is_chosen(table, side):
    table.gm.do("add-creatures", line="Knave, HP 4, wants the moon", side=side, save="on")
    table.gm.do("add-creatures", line="Knave")
    assert ("Knave" in seen(table.ana)) == (side != "hidden")
    table.gm.do("add-creatures", line="Knave", side="in-view")
    assert sides(table) == [side, side, "in view"]
    assert table.campaign.creatures.latest("pk").note == "wants the moon"
    assert ("Hire Knave" in table.gm.get("encounter").text) == (side == "hireling")
