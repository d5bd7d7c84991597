import pytest

from campaign.models import Entry
from rules.sets.frankenrules.running_away import PACES
from tests.cast import words
from tests.factories import CharacterFactory, ItemFactory

EVEN, FASTER, SLOWER = PACES


def ask(table, kind, called=None, **answers):
    table.gm.do("ask", kind, called=[one.uid for one in called or (table.odile, table.bram)], **answers)
    return table.campaign.calls.last()


def test_each_player_gets_one_button_and_the_results_gather_in_one_entry(table, dice):
    call = ask(table, "test", test="Arcana, trained")
    assert words(table.ana.get("prompts")).endswith("Odile. Arcana d8 · 25%")
    dice.load(7, 2)
    table.ana.do("answer-call", call, uid=table.odile.uid)
    table.ana.do("answer-call", call, uid=table.odile.uid)
    assert words(table.ana.get("prompts")) == ""
    assert "Still to roll: Bram 25%" in words(table.gm.get("prompts"))
    table.gm.do("close-call", call, roll="")
    assert table.kit.feed()[1:] == ["Arcana 7+ Odile 7 d8, needed 7+ Success Bram 2 d8, needed 7+ Failure"]


def test_those_who_were_not_called_get_no_banner_and_no_roll(table):
    call = ask(table, "test", [table.odile], test="Pluck, Hard")
    assert words(table.kit.get("prompts")) == ""
    table.kit.do("answer-call", call, uid=table.bram.uid)
    assert table.kit.feed()[1:] == ["Pluck, Hard Still to roll: Odile"]


def test_a_blind_call_shows_players_who_rolled_and_nothing_more_until_it_is_revealed(table, dice):
    call = ask(table, "test", test="Pluck, Easy", target="12", modifier="-1", blind="on")
    dice.load(12, 11)
    table.ana.do("answer-call", call, uid=table.odile.uid)
    table.gm.refused("reveal", Entry.objects.latest("pk").uid)
    table.kit.do("answer-call", call, uid=table.bram.uid)
    assert table.ana.feed()[1:] == ["Pluck 12+ Odile ? Bram ? Blind"]
    table.gm.do("reveal", Entry.objects.latest("pk").uid)
    assert "Odile 12 + 1 − 1 = 12 needed 12 Success Bram 11" in table.ana.feed()[-1]


def test_a_call_that_nobody_can_make_closes_at_once(table):
    assert ask(table, "test", test="Lore, trained") is None
    assert "A d6 can’t reach 7" in table.ana.feed()[-1]


def test_a_call_can_be_called_off(table):
    table.gm.do("close-call", ask(table, "flight", pace=EVEN), off="")
    assert table.ana.feed()[1:] == ["Run! Called off"]


def test_someone_who_left_the_party_does_not_hold_a_call_open(table):
    call = ask(table, "test", test="Lore")
    table.kit.do("put-away", table.bram)
    table.gm.do("close-call", call, roll="")
    assert not table.campaign.calls.exists()


def test_a_flight_shows_its_odds_first_and_names_who_is_left_behind(table, dice):
    ItemFactory(character=table.bram, kind="plate", zone="worn")
    quill = CharacterFactory(player=table.ana.member, name="Quill")
    ItemFactory(character=quill, kind="chain", zone="worn")
    runners = [table.odile, table.bram, quill]
    odds = words(table.gm.get("call-odds", "flight", pace=EVEN, called=[one.uid for one in runners]))
    assert "Bram No roll In plate it must be Physique, one step down. That is below d6." in odds
    assert odds.endswith("2 of 3 must make it. 1/9 11%")

    call = ask(table, "flight", runners, pace=EVEN)
    assert "In chain it must be Physique" in table.ana.refused(
        "answer-call", call, uid=quill.uid, option="Stealth"
    )
    dice.load(5, 6)
    table.ana.do("answer-call", call, uid=table.odile.uid, option="Stealth")
    table.ana.do("answer-call", call, uid=quill.uid, option="Physique")
    assert table.kit.feed()[-1].endswith("The party escapes, leaving Bram behind")


def test_the_table_sees_an_npcs_patience_run_out(table, dice):
    dice.load(3, 3)
    table.gm.do("begin-conversation", to="everyone", npc="The Duchess", modifier="-1")
    assert words(table.ana.get("prompts")) == "The Duchess: Suspicious, and wants you gone. 2 exchanges left"
    for _ in range(3):
        table.gm.do("count-exchange")
    assert table.ana.feed()[2:] == ["The Duchess has run out of patience"]


@pytest.mark.parametrize(("row", "left"), [("Cold, d4+1 questions", 5), ("Cold", 2)])
def test_the_gms_own_npc_table_may_roll_the_exchanges_or_leave_them_to_the_dice(table, dice, row, left):
    table.campaign.tables.create(key="npc", title="Moods", dice="d2", rows=[[1, 2, row]])
    dice.load(*([2, 4] if "d4" in row else [2]))
    table.gm.do("begin-conversation", to="everyone")
    assert words(table.ana.get("prompts")) == f"A stranger: Cold {left} exchanges left"


def test_a_called_skill_is_found_however_it_was_capitalised(table):
    table.ana.do("add-skill", table.odile, skill="Swimming")
    table.kit.do("add-skill", table.bram, skill="swimming")
    table.kit.do("sheet-field", table.bram, field="skill:swimming", value="d12", base="d6")
    table.gm.do("ask", "test", test="Swimming", called=[table.bram.uid])
    assert "67%" in words(table.kit.get("prompts"))


def test_a_call_stops_waiting_for_someone_who_has_died(table, dice):
    call = ask(table, "flight", pace=EVEN)
    table.gm.do("put-away", table.bram, dead="")
    dice.load(6)
    table.ana.do("answer-call", call, uid=table.odile.uid)
    assert not table.campaign.calls.exists()
    assert "Bram" not in table.ana.feed()[-1]
