"""The thread that sends. It follows the feed's table, so a roll does nothing for it and never waits on it."""

import logging
import threading
from datetime import timedelta
from typing import Any

from django.db import connection, transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from campaign.discord import api, messages
from campaign.discord.api import Outcome, Reply
from campaign.discord.entries import PROBLEM
from campaign.feed import posting
from campaign.feed.audience import PUBLIC
from campaign.models import Campaign, Entry, Role, Webhook
from campaign.text.escaping import as_text

POLL_SECONDS = 1.0
# Longer than a request can take. If its holder dies, another sender carries on after this.
LEASE = timedelta(seconds=4 * api.TIMEOUT)
LONGEST_BACK_OFF = 300

PROBLEMS = {
    Outcome.FAILED: "Can’t reach Discord ({}). Nothing is lost: it will be tried again, in order.",
    Outcome.REJECTED: "Discord refused a message ({}), so it was left out. Check the channel’s settings.",
    Outcome.GONE: "Discord no longer accepts this webhook ({}), so mirroring has stopped. "
    "Make a new one in Discord, and paste it in Settings.",
    Outcome.FORUM: "That webhook posts to a forum or media channel, which takes no ordinary messages, "
    "so mirroring has stopped. Paste a text channel’s webhook in Settings, and it will hear what was missed.",
}
STOPS = (Outcome.GONE, Outcome.FORUM)

logger = logging.getLogger(__name__)


def start() -> None:
    threading.Thread(target=run, args=(threading.Event(),), name="discord", daemon=True).start()


def run(stop: threading.Event) -> None:
    while not stop.wait(POLL_SECONDS):
        try:
            send_due()
        except Exception:
            logger.exception("Couldn't look for entries to send to Discord.")
            connection.close()  # the database may have restarted
    connection.close()


def send_due() -> None:
    """At most one message for each webhook, so that no campaign's backlog holds up another's."""
    for webhook in due():
        try:
            take_turn(webhook)
        except Exception:
            logger.exception("Couldn't mirror campaign %s to Discord.", webhook.campaign_id)
            _unchanged(webhook).update(free_at=timezone.now() + LEASE)


def due() -> list[Webhook]:
    unsent = Entry.objects.filter(
        PUBLIC, campaign_id=OuterRef("campaign_id"), sequence__gt=OuterRef("sequence")
    )
    free = Webhook.objects.filter(stopped=False, campaign__deleted=False, free_at__lte=timezone.now())
    return list(free.filter(Q(test_wanted=True) | Exists(unsent)))


def take_turn(webhook: Webhook) -> None:
    progress: dict[str, Any]
    if webhook.test_wanted:
        content = f"**{as_text(webhook.campaign.name)}** can post here. This is a test from Frankensheet."
        progress = {"test_wanted": False}
    else:
        message = messages.next_for(webhook)
        content = message.content
        progress = {"sequence": message.sequence, "pieces_sent": message.pieces_sent}
    if not content:
        _unchanged(webhook).update(**progress)
    elif _claim(webhook):
        _record(webhook, api.send(webhook.discord_id, webhook.token, content), progress)


def _unchanged(webhook: Webhook) -> QuerySet[Webhook]:
    """Its row, unless another process has had a turn since it was read, or the GM has replaced it."""
    return Webhook.objects.filter(pk=webhook.pk, free_at=webhook.free_at, sequence=webhook.sequence)


def _claim(webhook: Webhook) -> bool:
    until = timezone.now() + LEASE
    if not _unchanged(webhook).update(free_at=until):
        return False
    webhook.free_at = until
    return True


def _record(webhook: Webhook, reply: Reply, progress: dict[str, Any]) -> None:
    outcome, pause = reply.outcome, reply.pause
    failures = webhook.failures + 1 if outcome is Outcome.FAILED else 0
    if failures:
        pause = max(pause, min(2**failures, LONGEST_BACK_OFF))
    problem = PROBLEMS.get(outcome, "").format(reply.cause)
    changes: dict[str, Any] = {
        "free_at": timezone.now() + timedelta(seconds=pause),
        "failures": failures,
        "problem": webhook.problem if outcome is Outcome.LIMITED else problem,
        "stopped": outcome in STOPS,
        "keeps_its_place": outcome is Outcome.FORUM,
    }
    if outcome in (Outcome.SENT, Outcome.REJECTED):
        changes |= progress
    if outcome is Outcome.SENT and webhook.test_wanted:
        changes["tested_at"] = timezone.now()

    is_news = changes["problem"] != webhook.problem
    if is_news and outcome in (*STOPS, Outcome.REJECTED):
        recorded = _record_and_tell(webhook, changes)
    else:
        recorded = bool(_unchanged(webhook).update(**changes))
    if recorded and (is_news or webhook.test_wanted):
        webhook.announce()


@transaction.atomic
def _record_and_tell(webhook: Webhook, changes: dict[str, Any]) -> bool:
    # The feed needs the campaign's lock, and it comes first, as it does in an action.
    campaign = Campaign.objects.select_for_update().filter(pk=webhook.campaign_id).first()
    if not campaign or not _unchanged(webhook).update(**changes):
        return False
    owner = campaign.members.get(role=Role.OWNER)
    posting.post(owner, PROBLEM(changes["problem"]), privacy=posting.GM_ONLY, speaker="Mirroring:")
    return True
