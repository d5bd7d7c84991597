"""The GM's side: connecting a channel, choosing what it hears, and asking for a test."""

import re

from campaign.feed.kinds import Category
from campaign.models import Campaign, Webhook
from rules.refusal import Refusal

CATEGORIES = tuple(Category)
# People who chat at the table may not expect to be repeated elsewhere, so that takes a choice.
AT_FIRST = [category for category in CATEGORIES if category != Category.CHAT]
ADDRESS = re.compile(
    r"(?:https://)?(?:(?:www|ptb|canary)\.)?discord(?:app)?\.com/api(?:/v\d{1,2})?/webhooks"
    r"/(?P<id>\d{15,20})/(?P<token>[\w-]{30,200})/?(?:\?(?P<query>\S*))?",
    re.ASCII | re.IGNORECASE,
)


def of(campaign: Campaign) -> Webhook | None:
    return Webhook.objects.filter(campaign=campaign).first()


def connect(campaign: Campaign, address: str) -> None:
    """The channel hears what happens from now on, and of the past only what a forum channel refused."""
    found = ADDRESS.fullmatch(address.strip().strip("<>"))
    if not found:
        raise Refusal(
            "That isn’t a whole Discord webhook address. In the channel’s settings, open Integrations, "
            "then Webhooks, and press Copy Webhook URL."
        )
    if "thread_id" in (found["query"] or ""):
        raise Refusal("That address is for a thread. Paste a text channel’s, without “?thread_id=…”.")
    old = of(campaign)
    disconnect(campaign)
    Webhook.objects.create(
        campaign=campaign,
        discord_id=found["id"],
        token=found["token"],
        categories=old.categories if old else AT_FIRST,
        sequence=old.sequence if old and old.keeps_its_place else campaign.sequence,
    )


def disconnect(campaign: Campaign) -> None:
    if webhook := of(campaign):
        webhook.delete()


def choose(campaign: Campaign, category: str, *, mirrored: bool) -> None:
    if category not in CATEGORIES:
        raise Refusal(f"Choose one of these to mirror: {', '.join(CATEGORIES)}.")
    webhook = _connected(campaign)
    chosen = {*webhook.categories, category} if mirrored else set(webhook.categories) - {category}
    webhook.categories = [each for each in CATEGORIES if each in chosen]
    webhook.save(update_fields=["categories"])  # the rest is the sender's


def ask_for_test(campaign: Campaign) -> None:
    """The sender sends it, so that no page waits on Discord."""
    webhook = _connected(campaign)
    if webhook.stopped:
        raise Refusal("Mirroring has stopped. Paste a new address first.")
    webhook.test_wanted, webhook.tested_at = True, None
    webhook.save(update_fields=["test_wanted", "tested_at"])


def _connected(campaign: Campaign) -> Webhook:
    if webhook := of(campaign):
        return webhook
    raise Refusal("No Discord channel is connected. Paste a webhook address first.")
