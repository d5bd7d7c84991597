"""Rolling from a sheet. The browser names the roll; the dice and the verdict are the server's."""

from campaign import feed
from campaign.feed import Privacy
from campaign.models import Member
from characters.models import Character, Item
from rules.dice import Roller
from rules.refusal import Refusal
from rules.sheet import Edge


def check(
    member: Member, character: Character, option: str, edge: Edge, privacy: Privacy, roller: Roller
) -> None:
    attempt = character.system.attempt(character.sheet, option, edge, roller)
    feed.post(member, "check", attempt.title, character=character, rolls=attempt.rolls, privacy=privacy)


def attack(member: Member, item: Item, edge: Edge, privacy: Privacy, roller: Roller) -> None:
    character, weapon = item.character, item.as_gear()
    character.system.gear.check_at_hand(weapon)
    if not weapon.damage:
        raise Refusal(f"{item} has no damage die. Open it and give it one.")
    attempt = character.system.attack(character.sheet, weapon, edge, roller)
    news = f"attacks with {attempt.title}"
    feed.post(member, "attack", news, character=character, rolls=attempt.rolls, privacy=privacy)
