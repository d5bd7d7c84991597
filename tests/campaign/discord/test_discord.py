import subprocess
import sys
import threading
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from campaign.discord import api, messages, sender
from campaign.feed import posting
from campaign.feed.entries import CHAT
from campaign.models import Entry, Webhook
from campaign.text.escaping import as_text
from play.encounters.entries import ATTACK
from tests.cast import words
from tests.discord import standing_in
from tests.props import WEBHOOK, WEBHOOK_ID, WEBHOOK_TOKEN


@pytest.fixture
def discord(table, monkeypatch):
    with standing_in(monkeypatch) as stand_in:
        table.ana.say("Before it was connected")
        table.gm.do("connect-discord", address=WEBHOOK)
        table.gm.do("choose-mirrored", category="Chat", mirrored="on")
        yield stand_in


def pause():
    return (Webhook.objects.get().free_at - timezone.now()).total_seconds()


@pytest.mark.parametrize(
    "address",
    [
        f" <{WEBHOOK}/>\n",
        WEBHOOK.replace("discord.com/api", "canary.discordapp.com/api/v9") + "?wait=false",
        WEBHOOK.removeprefix("https://"),
    ],
)
def test_only_the_id_and_token_of_an_address_are_kept(table, address):
    table.gm.do("connect-discord", address=address)
    assert Webhook.objects.values_list("discord_id", "token").get() == (WEBHOOK_ID, WEBHOOK_TOKEN)


@pytest.mark.parametrize(
    "address",
    [
        "",
        WEBHOOK[:60],
        WEBHOOK.replace("discord.com", "discord.com.invalid"),
        WEBHOOK.replace("discord.com", "discord.com@elsewhere.invalid"),
        WEBHOOK.replace("123", "١٢٣"),
        f"{WEBHOOK}/../../users",
        f"{WEBHOOK}?thread_id=5",
    ],
)
def test_any_other_address_is_refused(table, address):
    assert "address" in table.gm.refused("connect-discord", address=address)
    assert not Webhook.objects.exists()


def test_entries_go_in_order_in_one_message_as_discord_asks(table, discord, dice):
    table.ana.say("@everyone ||look|| <@1> [here](there)")
    dice.load(4)
    table.kit.say("d6")
    sender.send_due()
    [(path, headers, sent)] = discord.requests
    assert path == f"/api/v10/webhooks/{WEBHOOK_ID}/{WEBHOOK_TOKEN}?wait=true"
    assert headers["User-Agent"].startswith("DiscordBot (")
    assert sent["allowed_mentions"] == {"parse": []}
    chat, roller, roll = sent["content"].split("\n")
    assert chat.endswith(r"** @everyone \|\|look\|\| \<@1\> \[here\](there)")
    assert roller.startswith("**")
    assert roll.startswith(r"> \[4\]")
    assert discord.hear_everything() == []


def test_only_the_chosen_kinds_are_mirrored(table, discord):
    table.gm.do("choose-mirrored", category="Chat")
    table.ana.say("Hello")
    assert discord.hear_everything() == []
    assert "Rolls" in table.gm.refused("choose-mirrored", category="Secrets")


def test_a_call_is_told_once_when_everyone_has_rolled(table, discord):
    table.gm.do("ask", "test", test="Lore", called=[table.odile.uid, table.bram.uid])
    call = table.campaign.calls.get()
    table.ana.do("answer-call", call, uid=table.odile.uid)
    assert discord.hear_everything() == []
    table.kit.do("answer-call", call, uid=table.bram.uid)
    [message] = discord.hear_everything()
    assert message.count("> Odile: ") == message.count("> Bram: ") == 1


@pytest.mark.parametrize(("foe", "told"), [("Ogre, HP 30", True), ("Ogre, HP 30, hidden", False)])
def test_applied_damage_tells_only_what_the_table_newly_learns(table, discord, foe, told):
    table.gm.do("add-creatures", line=foe)
    blow = posting.post(table.ana.member, ATTACK("attacks"), secret={"blow": {"damage": 3, "target": ""}})
    discord.hear_everything()
    table.gm.do("apply-damage", blow.uid, aim=table.campaign.creatures.get().uid)
    heard = discord.hear_everything()
    assert [message.split("\n")[0] for message in heard] == ["**Ogre is hit for 3**"] * told


@pytest.mark.parametrize("to", ["gm", "blind"])
def test_a_hidden_roll_arrives_when_it_is_revealed(table, discord, dice, to):
    dice.load(613)
    roll = table.ana.say("d997", to=to)
    assert "613" not in "".join(discord.hear_everything())
    table.gm.do("reveal", roll.uid)
    [message] = discord.hear_everything()
    assert "(revealed)" in message
    assert "613" in message


def test_a_backlog_and_an_entry_too_long_for_a_message_arrive_whole_through_failures(table, discord):
    texts = [f"line {number} " + "*" * 30 for number in range(250)]
    texts[100] = "🎲* " * 1500 + "end"
    for text in texts:
        posting.post(table.ana.member, CHAT(text))
    for status in (200, 502, 200, None) * 8:
        discord.will_answer(status)
    heard = "\n".join(discord.hear_everything()).replace("\n> … ", " ")
    assert heard.split("\n") == [f"**Ana** {as_text(text)}" for text in texts]


@given(st.text("a *\\🎲", min_size=1, max_size=9), st.integers(1, 2500))
def test_no_piece_is_too_long_or_ends_in_half_an_escape(text, times):
    line = f"> {as_text(text * times)}"
    pieces = list(messages.in_pieces([line]))
    for piece in pieces:
        assert 0 < messages.length(piece) <= 2000
        assert not piece.replace("\\\\", "").endswith("\\")
    assert "".join(pieces).replace("> …", "").replace(" ", "") == line.replace(" ", "")


@pytest.mark.parametrize(
    ("status", "body", "headers"),
    [
        (429, {"retry_after": 90.5}, {}),
        (429, b"<html>", {"Retry_After": 90}),
        (429, {"retry_after": "NaN"}, {"Retry_After": 90}),
        (200, {}, {"X_RateLimit_Remaining": 0, "X_RateLimit_Reset_After": 90.5}),
    ],
)
def test_a_rate_limit_is_waited_out_and_nothing_is_lost(table, discord, status, body, headers):
    discord.will_answer(status, body, **headers)
    for text in ("One", "Two"):
        posting.post(table.ana.member, CHAT(text))
        sender.send_due()
    assert len(discord.requests) == 1
    assert 80 < pause() <= 90.5
    discord.hear_everything()
    assert "\n".join(discord.messages) == "**Ana** One\n**Ana** Two"


def test_an_outage_backs_off_and_shows_on_the_panel_until_it_ends(table, discord):
    table.ana.say("Hello")
    Webhook.objects.update(failures=5000)
    discord.will_answer(503)
    sender.send_due()
    assert 290 < pause() <= 300
    assert "Can’t reach Discord (error 503)" in words(table.gm.get("discord"))
    assert len(discord.hear_everything()) == 1
    assert "Can’t reach" not in words(table.gm.get("discord"))


@pytest.mark.parametrize("status", [401, 404])
def test_a_dead_webhook_is_never_tried_again_and_only_the_gm_is_told(table, discord, status):
    discord.will_answer(status)
    for line in ("One", "Two"):
        table.ana.say(line)
        assert discord.hear_everything() == []
    assert len(discord.requests) == 1
    assert "mirroring has stopped" in words(table.gm.get("settings"))
    assert "".join(table.gm.feed()).count("mirroring has stopped") == 1
    assert "Discord" not in "".join(table.ana.feed())
    assert "new address" in table.gm.refused("test-discord")

    table.gm.do("connect-discord", address=WEBHOOK + "new")
    posting.post(table.ana.member, CHAT("Three"))
    assert discord.hear_everything() == ["**Ana** Three"]


def test_a_message_that_discord_refuses_does_not_block_the_rest(table, discord):
    discord.will_answer(400, {"message": "Blocked by AutoMod"})
    table.ana.say("Rude")
    assert discord.hear_everything() == []
    assert "Blocked by AutoMod" in table.gm.feed()[-1]
    table.ana.say("Polite")
    assert len(discord.hear_everything()) == 1


@pytest.mark.parametrize("tested_first", [False, True])
def test_a_forum_channel_stops_the_mirror_and_the_next_channel_hears_what_it_missed(
    table, discord, tested_first
):
    discord.will_answer(400, {"message": "Needs a thread", "code": 220001})
    if tested_first:
        table.gm.do("test-discord")
    for line in ("One", "Two"):
        table.ana.say(line)
        assert discord.hear_everything() == []
    assert len(discord.requests) == 1
    assert "forum or media channel" in words(table.gm.get("settings"))
    assert "".join(table.gm.feed()).count("forum") == 1
    assert "forum" not in "".join(table.ana.feed())

    table.gm.do("connect-discord", address=WEBHOOK + "new")
    assert discord.hear_everything() == ["**Ana** One\n**Ana** Two"]


def test_a_link_arrives_whole_even_where_a_message_is_cut(table, discord):
    link = "https://maps.example/red_marches?x=1&y=2"
    table.ana.say(f"_Here_: {link}")
    assert discord.hear_everything() == [rf"**Ana** \_Here\_: <{link}>"]
    posting.post(table.ana.member, CHAT("a" * 1970 + f",{link}"))
    assert discord.hear_everything()[-1] == f"> … <{link}>"


def test_a_redirect_is_not_followed(table, discord):
    discord.will_answer(307, Location="/elsewhere")
    table.ana.say("Hello")
    sender.send_due()
    assert len(discord.requests) == 1


def test_the_gm_sends_a_test_and_sees_that_it_arrived(table, discord):
    table.gm.do("test-discord")
    assert "Sending the test" in words(table.gm.get("discord"))
    [message] = discord.hear_everything()
    assert "This is a test" in message
    assert "Discord took the test" in words(table.gm.get("discord"))


@pytest.mark.parametrize("route", ["disconnect-discord", "delete-campaign"])
def test_nothing_more_is_sent_once_the_gm_ends_it(table, discord, route):
    table.ana.say("Hello")
    table.gm.do(route)
    assert discord.hear_everything() == []


def test_of_several_processes_only_one_sends(table, discord, monkeypatch):
    table.ana.say("Hello")
    [first], [during], [after] = sender.due(), sender.due(), sender.due()
    send = api.send

    def send_while_another_tries(*arguments):
        assert sender.due() == []
        sender.take_turn(during)
        return send(*arguments)

    monkeypatch.setattr(api, "send", send_while_another_tries)
    sender.take_turn(first)
    sender.take_turn(after)
    assert len(discord.requests) == 1


def test_what_a_killed_process_had_claimed_is_sent_when_its_lease_ends(table, discord, monkeypatch):
    table.ana.say("Hello")
    with monkeypatch.context() as killed:
        killed.setattr(api, "send", lambda *arguments: sys.exit())
        with pytest.raises(SystemExit):
            sender.send_due()
    assert sender.due() == []
    later = timezone.now() + sender.LEASE + timedelta(seconds=1)
    monkeypatch.setattr(timezone, "now", lambda: later)
    sender.send_due()
    assert len(discord.messages) == 1


def test_a_roll_does_nothing_for_discord_and_an_idle_look_is_one_query(
    table, discord, django_assert_num_queries
):
    with django_assert_num_queries(1):
        sender.send_due()
    with CaptureQueriesContext(connection) as queries:
        table.ana.say("d20")
    assert not [query for query in queries if Webhook._meta.db_table in query["sql"]]
    assert discord.requests == []


def test_the_thread_sends_by_itself_outside_any_transaction(transactional_db, table, discord, monkeypatch):
    send, in_a_transaction = api.send, []

    def watched(*arguments):
        in_a_transaction.append(connection.in_atomic_block)
        return send(*arguments)

    monkeypatch.setattr(api, "send", watched)
    monkeypatch.setattr(sender, "POLL_SECONDS", 0.01)
    thread = threading.Thread(target=sender.run, args=(stop := threading.Event(),))
    thread.start()
    try:
        table.ana.say("Hello")
        assert discord.heard.wait(20)
    finally:
        stop.set()
        thread.join()
    assert in_a_transaction == [False]
    assert Webhook.objects.get().sequence == Entry.objects.latest("pk").sequence


def test_httpx_is_not_loaded_until_there_is_something_to_send():
    code = "import sys, frankensheet.asgi, frankensheet.urls, campaign.discord.sender as _"
    subprocess.run([sys.executable, "-c", f"{code}; assert 'httpx' not in sys.modules"], check=True)
