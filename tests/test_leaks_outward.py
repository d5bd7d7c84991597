"""What leaves the server: Discord's messages and the log's downloads. And what never does: the token."""

import pytest

from campaign.models import Webhook
from rules.registry import SYSTEMS
from tests.cast import Table
from tests.discord import standing_in
from tests.props import WEBHOOK_TOKEN, lay_props
from tests.test_leaks import ANAS, everything_seen, keep_secrets, markers

# The blind roll's face, as a retelling shows it.
BLIND = "[613]"


@pytest.fixture(params=SYSTEMS)
def table(db, request):
    rules = {"spell_cards": "Yes"} if request.param == "house-rules" else {}
    return Table(system_key=request.param, house_rules=rules)


def test_discord_hears_no_secret(table, dice, monkeypatch):
    lay_props(table)
    table.gm.do("choose-mirrored", category="Chat", mirrored="on")
    keep_secrets(table, dice)
    table.gm.do(
        "creature-attack",
        table.campaign.creatures.get(name="SECRET-lurker").uid,
        aim=table.bram.uid,
        to="everyone",
    )
    with standing_in(monkeypatch) as discord:
        heard = "".join(discord.hear_everything()).replace("\\", "")
    assert "Something unseen" in heard
    assert markers(heard) == set()
    assert BLIND not in heard


@pytest.mark.parametrize("route", ["log-markdown", "log-csv"])
def test_a_download_holds_only_the_viewers_own_secrets(table, dice, route):
    lay_props(table)
    keep_secrets(table, dice)

    def secrets(seat):
        text = seat.get(route).getvalue().decode().replace("\\", "")
        return markers(text) | ({BLIND} if BLIND in text else set())

    assert secrets(table.gm) >= {"SECRET-gm-chat", "SECRET-ana-roll", "SECRET-row", BLIND}
    assert secrets(table.ana) == ANAS - {"SECRET-ana-notes"}
    assert secrets(table.kit) == set()
    table.gm.table += f"-as-{table.kit.member.pk}"
    assert secrets(table.gm) == set()


def test_not_even_the_gm_is_shown_the_token_again(db, monkeypatch):
    table = Table()
    props = lay_props(table)
    seen = everything_seen(table.gm, props)
    with standing_in(monkeypatch) as discord:
        discord.will_answer(None)
        discord.will_answer(401)
        discord.hear_everything()
    assert Webhook.objects.get().stopped
    assert WEBHOOK_TOKEN[:12] not in seen + everything_seen(table.gm, props)
