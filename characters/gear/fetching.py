"""Digging something out of a pack. In an encounter it takes rounds; outside one it is only logged."""

from contextlib import suppress
from dataclasses import replace

from campaign.feed import posting
from campaign.models import Member
from characters.gear import carrying
from characters.gear.entries import FETCH, GEAR
from characters.models import Character, Item
from rules.dice import Roller, Tone, Verdict
from rules.refusal import Refusal
from rules.rule_set import Fetching


def begin(member: Member, item: Item, roller: Roller) -> None:
    character = item.keeper
    if item.rounds_to_fetch is not None:
        raise Refusal(f"{character} is already digging for {item}.")
    roll = _rules(character).fetch(character.gear, item.as_gear(), roller)
    if now := character.campaign.round:
        _count(item, roll.total)
        roll = replace(roll, verdict=Verdict(f"In hand in round {now + roll.total}", Tone.MIXED))
    else:
        _take_in_hand(item)
    posting.post(member, FETCH(item), character=character, rolls=[roll])


def cancel(member: Member, item: Item) -> None:
    if item.rounds_to_fetch is not None:
        _count(item, None)
        posting.post(member, GEAR(f"stops digging for {item}"), character=item.keeper)


def pass_a_round(character: Character) -> None:
    for item in character.items.filter(rounds_to_fetch__gt=0):
        _count(item, (item.rounds_to_fetch or 0) - 1)
    deliver(character)


def finish(character: Character) -> None:
    """The encounter is over. Whatever has room arrives, and the rest stays in the pack."""
    character.items.exclude(rounds_to_fetch=None).update(rounds_to_fetch=0)
    deliver(character)
    for item in character.items.filter(rounds_to_fetch=0):
        _count(item, None)
        posting.post(
            character.player, GEAR(f"has no room for {item}, so it stays packed"), character=character
        )


def deliver(character: Character) -> None:
    """Put in hand whatever has been found and has room. The rest waits."""
    for item in character.items.filter(rounds_to_fetch=0):
        with suppress(Refusal):
            _take_in_hand(item)
            posting.post(character.player, GEAR(f"has {item} in hand"), character=character)


def _take_in_hand(item: Item) -> None:
    in_hand = _rules(item.keeper).in_hand(item.keeper.gear, item.as_gear())
    carrying.put_last(item, replace(in_hand, rounds_to_fetch=None))


def _count(item: Item, rounds: int | None) -> None:
    item.rounds_to_fetch = rounds
    item.save(update_fields=["rounds_to_fetch"])


def _rules(character: Character) -> Fetching:
    if isinstance(rules := character.system.gear, Fetching):
        return rules
    raise Refusal("Nothing needs fetching under these rules.")
