from dataclasses import dataclass
from itertools import cycle
from typing import Any

from campaign.members import seats
from campaign.models import Campaign, Member, User
from characters.gear import carrying
from characters.models import Character
from characters.roster import creation
from rules.dice import Roller
from rules.parts.creation import Answers
from rules.readers.item_line import read_item


@dataclass(frozen=True)
class Demo:
    campaign: Campaign
    gm: Member
    player: Member


def loaded(*faces: int) -> Roller:
    script = cycle(faces)
    return lambda sides: min(next(script), sides)


def seat(
    campaign: Campaign, player: str, answers: Answers, kit: tuple[str, ...], **written: Any
) -> Character:
    member = seats.join(User.objects.create_guest(player), campaign, player)
    character = creation.create(member, answers, loaded(4))
    for name, value in written.items():
        setattr(character, name, value)
    character.save()
    for line in kit:
        carrying.add(character, read_item(line, campaign.system.gear.recognise))
    return character
