"""Characters joining the party, changing hands and leaving it."""

from django.utils import timezone

from campaign import feed
from campaign.models import Member
from characters import gear
from characters.changes import DESK, sheet_changed
from characters.models import Character
from rules.creation import Answers
from rules.dice import Roller
from rules.refusal import Refusal

MOST_CHARACTERS = 500


def create(player: Member, answers: Answers, roller: Roller) -> Character:
    campaign = player.campaign
    if campaign.characters.count() >= MOST_CHARACTERS:
        raise Refusal(f"A campaign holds at most {MOST_CHARACTERS} characters.")
    new = campaign.system.create(answers, roller)
    character = campaign.characters.create(
        player=player,
        name=new.name,
        description=new.description,
        hp=new.sheet.hp,
        max_hp=new.sheet.max_hp,
        stats=dict(new.sheet.stats),
        skills=dict(new.sheet.skills),
        gold=new.gold,
        words=list(new.words),
    )
    for item in new.kit:
        gear.add(character, item)
    feed.post(player, "arrival", "joins the party", character=character, rolls=new.rolls)
    sheet_changed(character)
    return character


def hand_over(gm: Member, character: Character, player: Member) -> None:
    if character.player_id != player.pk:
        character.player = player
        character.save(update_fields=["player"])
        feed.post(gm, "table", f"hands {character} to {player}")
        sheet_changed(character)


def put_away(member: Member, character: Character) -> None:
    character.put_away_at = timezone.now()
    character.save(update_fields=["put_away_at"])
    feed.post(member, "table", "leaves the party", character=character)
    sheet_changed(character, DESK)


def bring_back(member: Member, character: Character) -> None:
    if character.put_away_at:
        character.put_away_at = None
        character.save(update_fields=["put_away_at"])
        feed.post(member, "table", "rejoins the party", character=character)
        sheet_changed(character, DESK)
