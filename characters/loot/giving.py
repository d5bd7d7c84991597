"""Things and gold changing hands. A holder is a character or, as None, the party's stash."""

from collections.abc import Sequence
from dataclasses import replace

from campaign.feed import posting
from campaign.models import Campaign, Member
from characters.gear import carrying, fetching, stacks
from characters.loot.entries import GIFT, LOOT, XP
from characters.models import Character, Item, Stash
from characters.sheet import editing
from rules.dice import Roll
from rules.parts.gear import NOT_CARRIED, Gear
from rules.refusal import Refusal

MOST_STASHED = 500

Holder = Character | None


def purse(campaign: Campaign, holder: Holder) -> Character | Stash:
    return holder or Stash.objects.filter(campaign=campaign).first() or Stash(campaign=campaign)


def find(member: Member, items: Sequence[Gear], gold: int, holder: Holder, rolls: Sequence[Roll] = ()) -> str:
    """New loot, from the world. Returns a notice, if some of it found no room."""
    if not (items or gold or rolls):
        raise Refusal("Name an item or some gold.")
    notice = carrying.left_out([_hand(member, Item.of(member.campaign, found), holder) for found in items])
    _add_gold(purse(member.campaign, holder), gold)
    haul = [str(item) for item in items]
    if gold or rolls:
        haul.append(f"{gold:,} gp")
    news = LOOT(haul=", ".join(haul), account=notice)
    posting.post(member, news, character=holder, rolls=rolls, speaker=str(holder or "The party"))
    return notice


def give(member: Member, item: Item, holder: Holder, quantity: int | None = None) -> str:
    """All of a stack, or some of it. Returns a notice, if it found no room."""
    giver = item.character
    if giver == holder:
        raise Refusal(f"{item} is already there.")
    if giver:
        giver.system.gear.check_reach(giver.gear, item.as_gear())
        carrying.check_unhurried(item)
    if item.contents.exists():
        raise Refusal(f"{item} has things in it. Empty it first.")
    part = item if quantity in (None, item.quantity) else _part_of(item, quantity or 0)
    notice = carrying.left_out([_hand(member, part, holder)])
    if giver:
        giver.forget_gear()
        fetching.deliver(giver)
    _tell(member, str(part.as_gear()), giver, holder, notice)
    return notice


def split(item: Item, quantity: int) -> str:
    """The new stack goes beside the old one if there is room. Returns a notice, if there is none."""
    part = _part_of(item, quantity)
    character = item.keeper
    carrying.check_room_for_one_more(character)
    try:
        placed = character.system.gear.place(character.gear, part.as_gear(), item.zone)
    except Refusal:
        carrying.check_unhurried(item)
        character.system.gear.check_reach(character.gear, item.as_gear())
        placed = replace(part.as_gear(), zone=NOT_CARRIED, inside=None)
    carrying.put_last(part, replace(placed, rounds_to_fetch=None))
    return carrying.left_out([part]) if part.zone != item.zone else ""


def give_gold(member: Member, amount: int, giver: Holder, holder: Holder) -> None:
    if giver == holder:
        raise Refusal("Choose someone else to give it to.")
    _add_gold(purse(member.campaign, giver), -amount)
    _add_gold(purse(member.campaign, holder), amount)
    _tell(member, f"{amount:,} gp", giver, holder)


def bequeath(gm: Member, character: Character) -> None:
    """All that someone who has left the party still holds goes to the stash."""
    if not character.fate:
        raise Refusal(f"{character} is still in the party.")
    # A pack's contents leave before it does, so that an undo finds the pack there to put them in.
    items = sorted(character.items.all(), key=lambda item: item.inside_id is None)
    _stash(gm.campaign, items)
    _add_gold(purse(gm.campaign, None), character.gold)
    _add_gold(character, -character.gold)
    posting.post(gm, GIFT("leaves everything to the stash"), character=character)


def share_out(member: Member, among: Sequence[Character]) -> None:
    """The stash's gold, evenly. What won't divide stays."""
    stash = purse(member.campaign, None)
    if not among or not (each := stash.gold // len(among)):
        raise Refusal("There is too little gold in the stash, or nobody to share it.")
    _add_gold(stash, -each * len(among))
    for character in among:
        _add_gold(character, each)
    rows = [{**character.row, "account": f"+{each:,} gp"} for character in among]
    posting.post(member, GIFT(f"shares out {each * len(among):,} gp", rows=rows))


def award_xp(gm: Member, amount: int, among: Sequence[Character], *, shared: bool) -> None:
    if not among or not (each := amount // len(among) if shared else amount):
        raise Refusal("Choose who earned it, and at least 1 XP for each.")
    for character in among:
        editing.add_to(character, "xp", each)
    rows = [{**character.row, "account": f"now {character.xp:,}"} for character in among]
    posting.post(gm, XP(each=each, rows=rows))


def _part_of(item: Item, quantity: int) -> Item:
    if not 0 < quantity < item.quantity:
        raise Refusal(f"There {'is' if item.quantity == 1 else 'are'} only {item.quantity} of {item}.")
    item.quantity -= quantity
    item.save(update_fields=["quantity"])
    part = Item(campaign=item.campaign, character=item.character, note=item.note, gm_note=item.gm_note)
    part.become(replace(item.as_gear(), quantity=quantity, id=None))
    return part


def _hand(member: Member, item: Item, holder: Holder) -> Item:
    """Returns the stack that it is now in."""
    if holder:
        return carrying.receive(member, holder, item)
    if stack := stacks.natural(item, member.campaign.items.filter(character=None)):
        stacks.join(member, item, stack)
        return stack
    _stash(member.campaign, [item])
    return item


def _stash(campaign: Campaign, items: Sequence[Item]) -> None:
    if campaign.items.filter(character=None).count() + len(items) > MOST_STASHED:
        raise Refusal(f"The stash holds at most {MOST_STASHED} items.")
    for item in items:
        item.character = None
        item.become(replace(item.as_gear(), zone=NOT_CARRIED, inside=None, rounds_to_fetch=None))
        item.save()


def _add_gold(owner: Character | Stash, amount: int) -> None:
    if amount and owner.pk is None:
        # Not recorded, so that no undo deletes it.
        Stash.objects.bulk_create([Stash(campaign=owner.campaign)])
        owner = purse(owner.campaign, None)
    if amount:
        editing.add_to(owner, "gold", amount)


def _tell(member: Member, what: str, giver: Holder, holder: Holder, notice: str = "") -> None:
    text = f"gives {what} to {holder or 'the stash'}" if giver else f"takes {what} from the stash"
    posting.post(member, GIFT(text, account=notice), character=giver or holder)
