import csv
import io

import pytest

from campaign.feed import posting
from campaign.log import transcripts
from campaign.random_tables.entries import TABLE_ROLL
from campaign.text import markup
from play.encounters.entries import ATTACK


def download(seat, route, **query):
    return seat.get(route, **query).getvalue().decode("utf-8-sig")


def sheet(seat, **query):
    return list(csv.DictReader(io.StringIO(download(seat, "log-csv", **query), newline="")))


def test_the_whole_log_comes_in_order_with_each_entrys_session(table, monkeypatch):
    monkeypatch.setattr(transcripts, "CHUNK", 2)
    for number in (1, 2):
        table.gm.do("start-session")
        table.ana.say(f"Night {number}")
        table.gm.do("end-session", number)
    table.ana.say("Afterwards")
    chat = [(row["Session"], row["Text"]) for row in sheet(table.kit) if row["Kind"] == "Chat"]
    assert chat == [("1", "Night 1"), ("2", "Night 2"), ("", "Afterwards")]
    second = ["starts session 2", "Night 2", "ends session 2"]
    assert [row["Text"] for row in sheet(table.kit, session=2)] == second
    text = download(table.kit, "log-markdown")
    assert text.index("## Session 1") < text.index("Night 1") < text.index("## Between sessions")
    assert "Night 2" not in download(table.kit, "log-markdown", session=1)
    assert "the-red-marches-session-1.csv" in table.kit.get("log-csv", session=1)["Content-Disposition"]
    assert table.kit.url("log-csv") + "?session=1" in table.kit.get("session", 1).text
    assert table.kit.url("log-markdown") in table.kit.get("log").text


@pytest.mark.parametrize("session", ["7", "one", "-1", "²", "9" * 30])
def test_a_session_that_does_not_exist_is_not_found(table, session):
    assert table.ana.get("log-csv", session=session).status_code == 404


def test_a_revealed_roll_is_there_once(table, dice):
    dice.load(613)
    table.gm.do("reveal", table.ana.say("d997", to="blind").uid)
    [roll] = [row for row in sheet(table.kit) if row["Kind"] == "Rolls"]
    assert "[613]" in roll["Details"]


@pytest.mark.parametrize("to", ["gm", "blind"])
def test_a_revealed_roll_is_marked_as_revealed(table, to):
    table.ana.say("d6")
    table.gm.do("reveal", table.ana.say("d6", to=to).uid)
    for seat in (table.gm, table.kit):
        assert [row["Privacy"] for row in sheet(seat)[-2:]] == ["", transcripts.REVEALED]
        assert download(seat, "log-markdown").count(transcripts.REVEALED) == 1


def test_the_gms_copy_marks_what_players_were_not_told(table):
    posting.post(table.gm.member, ATTACK("attacks"), secret={"aside": "AC 15"})
    assert sheet(table.gm)[-1]["Privacy"] == transcripts.HAS_SECRETS
    assert sheet(table.ana)[-1]["Privacy"] == ""


@pytest.mark.parametrize("start", ["=", "+", "-", "@", "\t", "\r", " ="])
def test_a_cell_that_starts_like_a_formula_stays_text(table, start):
    text = f'{start}SUM(1,"é")'
    posting.post(table.ana.member, TABLE_ROLL(text, result=text), speaker=text)
    row = sheet(table.ana)[-1]
    assert row["Speaker"] == row["Text"] == row["Details"] == f"'{text}"


@pytest.mark.parametrize("text", ["# *a* <b>b</b> [c](d) `e` &amp; \\", "- a", "+ a", "1. a", "2) a", "---"])
def test_words_stay_words_in_markdown(table, text):
    posting.post(table.ana.member, TABLE_ROLL(text, result=text))
    assert markup.plain(download(table.ana, "log-markdown")).count(text) == 2
