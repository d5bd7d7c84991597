"""A player may be rid of an item without knowing of the GM's note on it. The note goes back to the GM."""

from collections.abc import Iterable

from campaign.feed import posting
from campaign.models import Member
from characters.gear.entries import GEAR
from characters.models import Item


def hand_back(member: Member, gone: Iterable[Item]) -> None:
    """Call it once the items are deleted. A note that another stack of them still has isn't repeated."""
    for item in gone:
        note = item.gm_note.strip()
        if note and not any(note in other.gm_note for other in member.campaign.items.filter(name=item.name)):
            news = GEAR(f"no longer has {item.as_gear()}. Your note on it was:", result=note)
            posting.post(member, news, speaker=str(item.character or "The stash"), privacy=posting.GM_ONLY)
