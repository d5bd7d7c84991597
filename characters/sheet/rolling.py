"""Rolling from a sheet. The browser names the roll; the dice and the verdict are the server's."""

from campaign.feed import posting
from campaign.feed.posting import Privacy
from campaign.models import Member
from characters.models import Character
from characters.sheet.entries import CHECK
from rules.dice import Roller
from rules.sheet import Edge


def check(
    member: Member, character: Character, option: str, edge: Edge, privacy: Privacy, roller: Roller
) -> None:
    attempt = character.system.attempt(character.sheet, option, edge, roller)
    posting.post(member, CHECK(attempt.title), character=character, rolls=attempt.rolls, privacy=privacy)
