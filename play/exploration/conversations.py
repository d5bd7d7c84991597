"""Talking to an NPC: one roll gives their attitude, and how many exchanges their patience lasts."""

import re

from campaign.feed import posting
from campaign.feed.posting import Privacy
from campaign.models import Member
from campaign.random_tables import library
from play.exploration.entries import OUT_OF_PATIENCE
from play.models import Conversation
from rules.dice import Roller
from rules.rule_set import NPC_TABLE

MOST_EXCHANGES = 99
EXCHANGES = re.compile(r"\b(\d{1,2})\s*(?:exchange|question)s?\b\.?", re.I)


def begin(gm: Member, npc: str, modifier: int, privacy: Privacy, roller: Roller) -> None:
    """If the table's row names no number of exchanges, the roll's total is used."""
    outcome = library.roll(
        gm, NPC_TABLE, modifier, roller, privacy=privacy, news=f"rolls for talking to {npc}"
    )
    named = EXCHANGES.search(outcome.text)
    exchanges = int(named[1]) if named else min(max(outcome.roll.total, 1), MOST_EXCHANGES)
    attitude = EXCHANGES.sub("", outcome.text).strip(" ,;|·")
    if last := Conversation.objects.filter(campaign=gm.campaign).first():
        end(last)
    Conversation.objects.create(
        campaign=gm.campaign,
        npc=npc,
        attitude=attitude,
        exchanges=exchanges,
        private=privacy.audience.private,
        confidant_id=privacy.audience.confidant_id,
    )


def count(gm: Member, conversation: Conversation, change: int) -> None:
    before = conversation.exchanges
    conversation.exchanges = min(max(before + change, 0), MOST_EXCHANGES)
    conversation.save()
    if before and not conversation.exchanges:
        posting.post(gm, OUT_OF_PATIENCE(), speaker=conversation.npc, privacy=conversation.privacy)


def end(conversation: Conversation) -> None:
    conversation.delete()
