"""Putting like things into one stack."""

from dataclasses import replace

from django.db.models import QuerySet

from campaign.models import Member
from characters.gear import gm_notes
from characters.models import Item
from rules.parts.gear import MOST_IN_A_STACK, NOT_CARRIED, Gear
from rules.sheet_limits import LONGEST_ENTRY


def like(item: Item, others: QuerySet[Item]) -> list[Item]:
    """The stacks that it could join. A GM's note makes no difference, or that would give it away."""
    packs = item.campaign.system.vocabulary.packs
    if item.resource is not None or (packs and item.kind == packs.kind):  # each has its own die or contents
        return []
    return [
        other
        for other in others.filter(name__iexact=item.name, note=item.note, rounds_to_fetch=None)
        if other.pk != item.pk
        and _sort(other) == _sort(item)
        and other.quantity + item.quantity <= MOST_IN_A_STACK
    ]


def natural(item: Item, others: QuerySet[Item]) -> Item | None:
    """The stack that it joins automatically, if any. A second sword keeps a slot of its own."""
    stacks = like(item, others.exclude(quantity=1) if item.quantity == 1 else others)
    return stacks[0] if stacks else None


def join(member: Member, item: Item, stack: Item) -> None:
    if item.gm_note != stack.gm_note:
        notes = [f"{each.quantity} of these: {each.gm_note}" for each in (stack, item) if each.gm_note]
        joined = "\n".join(notes)
        if len(joined) <= LONGEST_ENTRY:
            # Not recorded, so that the player's undo neither shows it nor depends on it.
            stack.gm_note = joined
            Item.objects.filter(pk=stack.pk).update(gm_note=joined)
    stack.quantity += item.quantity
    stack.save(update_fields=["quantity"])
    if item.pk:
        item.joined = stack
        item.delete()
    gm_notes.hand_back(member, [item])


def _sort(item: Item) -> Gear:
    """What it is, apart from how many there are and where."""
    gear = replace(item.as_gear(), name=item.name.casefold(), quantity=1, id=None)
    return replace(gear, zone=NOT_CARRIED, inside=None, rounds_to_fetch=None)
