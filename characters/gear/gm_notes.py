"""A player may be rid of an item without knowing of the GM's note on it. The note goes back to the GM."""

from collections.abc import Iterable

from campaign.feed import posting
from campaign.feed.audience import GMS
from campaign.models import Member
from characters.models import Item

FOR_THE_GM = posting.Privacy(GMS, label="GM only")


def hand_back(member: Member, gone: Iterable[Item]) -> None:
    """Call it once the items are deleted. A note that another stack of them still has isn't repeated."""
    for item in gone:
        note = item.gm_note.strip()
        if note and not any(note in other.gm_note for other in member.campaign.items.filter(name=item.name)):
            posting.post(
                member,
                "gear",
                f"no longer has {item.as_gear()}. Your note on it was:",
                speaker=str(item.character or "The stash"),
                result=note,
                privacy=FOR_THE_GM,
            )
