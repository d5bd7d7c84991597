import re

import pytest
from django.urls import reverse

from campaign.feed import reading
from campaign.models import Entry
from tests.cast import words


def test_typed_dice_show_each_die_the_total_and_the_label(table, dice):
    dice.load(3, 5)
    table.ana.say("2D6+1 for the door")
    assert table.kit.feed()[-1] == "Ana · for the door 3 5 + 1 = 9 2d6 + 1"


def test_a_line_that_is_not_dice_is_chat_and_stays_text(table):
    table.ana.say("2 guards <script>left</script>")
    page = table.kit.get("party").text
    assert "2 guards &lt;script&gt;left" in page


@pytest.mark.parametrize(
    ("line", "to", "cause"),
    [
        ("2d6+", "everyone", r"\+"),
        ("x" * 2001, "everyone", "at most 2000"),
        ("a\0b", "everyone", "Null"),
        ("/w Kit the GM lies", "everyone", "nothing was sent"),
        ("Psst", "", "Choose who"),
        ("Psst", "player-1", "Choose who"),
    ],
)
def test_a_slip_is_refused_and_reaches_nobody(table, line, to, cause):
    assert re.search(cause, table.ana.refused("say", line=line, to=to))
    assert len(table.gm.feed()) == 1


def test_a_revealed_roll_takes_the_secret_ones_place_once(table, dice):
    dice.load(4)
    secret = table.gm.say("d6 wandering", to="gm")
    table.gm.do("reveal", secret.uid)
    table.gm.do("reveal", secret.uid)
    for seat in (table.gm, table.ana):
        (shown,) = seat.feed()[1:]
        assert shown.startswith("Morgan · wandering 4 d6 Revealed by the GM")


def test_a_whisper_cannot_be_revealed(table):
    assert "Only a roll" in table.gm.refused("reveal", table.ana.say("Psst", to="gm").uid)


def test_an_entry_never_changes(table):
    with pytest.raises(TypeError, match="never changes"):
        table.ana.say("d6").save()


def test_scrolling_back_reaches_every_entry_once(table, monkeypatch):
    monkeypatch.setattr(reading, "PAGE_SIZE", 4)
    for number in range(10):
        table.ana.say(f"Line {number}")
    page, lines = table.kit.get("party").text, []
    while True:
        lines = re.findall(r"Line (\d)", page) + lines
        if not (older := re.search(r'hx-get="([^"]+/older/)"', page)):
            break
        page = table.kit.client.get(older[1]).text
    assert lines == list("0123456789")


def test_polling_returns_what_came_after_the_cursor(table):
    seen = table.ana.say("Seen")
    table.ana.say("Missed")
    assert words(table.kit.get("catch-up", after=seen.uid).json()["entries"]) == "Ana Missed"
    assert table.kit.get("catch-up", after="unknown").json() == {"stale": True}


def test_a_key_is_spent_only_by_success_and_only_for_its_sender(table):
    def say(seat, line):
        return seat.client.post(seat.url("say"), {"line": line, "to": "everyone", "key": "k"}).status_code

    assert [say(table.ana, "d6+"), say(table.ana, "d6"), say(table.ana, "d6"), say(table.kit, "d6")] == [
        422,
        204,
        204,
        204,
    ]
    assert Entry.objects.filter(kind="dice").count() == 2


def test_a_signed_out_page_is_told_so_instead_of_being_sent_a_form(table, client):
    reply = client.get(reverse("catch-up", args=[table.campaign.pk]), headers={"HX-Request": "true"})
    assert (reply.status_code, reply.text[:18]) == (401, "You are signed out")
