"""Talking to an NPC: one roll gives their attitude, and how many exchanges their patience lasts."""

import re

from campaign import feed, hub, tables
from campaign.models import Member
from campaign.topics import PROMPTS
from play.models import Conversation
from rules.dice import Roller
from rules.system import NPC_TABLE

MOST_EXCHANGES = 99
EXCHANGES = re.compile(r"\b(\d{1,2})\s*(?:exchange|question)s?\b\.?", re.I)


def begin(gm: Member, npc: str, modifier: int, roller: Roller) -> None:
    """A row of the GM's own that names no number of exchanges gives as many as the roll."""
    outcome = tables.roll(gm, NPC_TABLE, modifier, roller, news=f"rolls for talking to {npc}")
    named = EXCHANGES.search(outcome.text)
    exchanges = int(named[1]) if named else min(max(outcome.roll.total, 1), MOST_EXCHANGES)
    attitude = EXCHANGES.sub("", outcome.text).strip(" ,;|·")
    Conversation.objects.update_or_create(
        campaign=gm.campaign, defaults={"npc": npc, "attitude": attitude, "exchanges": exchanges}
    )
    hub.changed(gm.campaign_id, PROMPTS)


def count(gm: Member, conversation: Conversation, change: int) -> None:
    before = conversation.exchanges
    conversation.exchanges = min(max(before + change, 0), MOST_EXCHANGES)
    conversation.save()
    if before and not conversation.exchanges:
        feed.post(gm, "conversation", "has run out of patience", speaker=conversation.npc)
    hub.changed(gm.campaign_id, PROMPTS)


def end(conversation: Conversation) -> None:
    conversation.delete()
    hub.changed(conversation.campaign_id, PROMPTS)
