"""Carries the hub's events, and who is online, between the processes that share a PostgreSQL database.

Only imported on PostgreSQL. A message names what happened, and never holds an entry's text.
"""

import json
import logging
import threading
import time
from typing import Any

import psycopg
from django.db import close_old_connections, connection

from campaign.live import hub, presence
from campaign.models import Entry

SHARE_EVERY_SECONDS = 0.5
RETRY_AFTER_SECONDS = 0.5
# A payload is under 8,000 bytes, and a name of 40 emoji takes 160.
MEMBERS_PER_MESSAGE = 25

logger = logging.getLogger(__name__)


def start() -> None:
    """Returns once it is listening, or has failed to and will keep trying."""
    tried = threading.Event()
    threading.Thread(target=_keep_listening, args=[tried], name="relay", daemon=True).start()
    tried.wait()


def _keep_listening(tried: threading.Event) -> None:
    reported = False
    while True:
        try:
            with psycopg.connect(**_parameters(), autocommit=True) as line:
                line.execute(f"LISTEN {hub.CHANNEL}")
                # What was said meanwhile is lost. A page that reconnects asks for all that it missed.
                hub.drop_everyone()
                reported = False
                tried.set()
                _listen(line)
        except Exception as error:
            if not reported:
                logger.error("Can't hear the other servers, and will keep trying: %s", error)
            reported = True
        hub.drop_everyone()  # so that pages poll, instead of trusting a socket that hears nothing
        tried.set()
        time.sleep(RETRY_AFTER_SECONDS)


def _parameters() -> dict[str, Any]:
    return {**connection.get_connection_params(), "application_name": "frankensheet relay"}


def _listen(line: psycopg.Connection[Any]) -> None:
    shared_at = time.monotonic()
    while True:
        for notice in line.notifies(timeout=SHARE_EVERY_SECONDS):
            sender, *message = json.loads(notice.payload)
            if sender != hub.THIS_PROCESS:
                _hear(message)
        since, shared_at = shared_at, time.monotonic()
        here = presence.checked_in_since(since)
        for first in range(0, len(here), MEMBERS_PER_MESSAGE):
            batch = hub.message("here", *here[first : first + MEMBERS_PER_MESSAGE])
            line.execute("SELECT pg_notify(%s, %s)", [hub.CHANNEL, batch])


def _hear(message: list[Any]) -> None:
    match message:
        case ["entry", campaign_id, entry_id] if hub.has_listeners(campaign_id):
            close_old_connections()
            if entry := Entry.objects.filter(pk=entry_id).first():
                hub.deliver(campaign_id, entry)
        case ["changed", campaign_id, topics]:
            hub.deliver(campaign_id, hub.Changed(frozenset(topics)))
        case ["unseated", campaign_id, member_id]:
            hub.deliver(campaign_id, hub.Unseated(member_id))
        case ["here", *members]:
            for campaign_id, member_id, name in members:
                presence.seen_elsewhere(campaign_id, member_id, name)
