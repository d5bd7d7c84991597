"""Finding the characters and creatures that an action names."""

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet

from campaign.models import Campaign, Member
from campaign.web import prepared
from characters.models import Character, Fighter, load_gear
from play.models import Creature
from rules.refusal import Refusal

GONE = "They aren’t here any more. Choose someone else."


def party(campaign: Campaign) -> list[Fighter]:
    characters = _characters(campaign.pk)
    for character in characters:
        character.campaign = campaign
    load_gear(characters)
    return [*characters, *(each for each in prepared.every(campaign.creatures) if each.is_hireling)]


@prepared.instances
def _characters(campaign_id: int) -> QuerySet[Character]:
    playing = Character.objects.filter(campaign=campaign_id, fate="")
    return playing.select_related("player").defer("notes", "private_notes")


def foes(member: Member, *, hidden_too: bool) -> list[Creature]:
    found = (each for each in prepared.every(member.campaign.creatures) if each.is_foe)
    return [foe for foe in found if not foe.hidden or (hidden_too and member.is_gm)]


def find(member: Member, uid: str) -> Fighter:
    """To a player, a hidden foe is no different from one that is gone."""
    campaign = member.campaign
    creatures = campaign.creatures if member.is_gm else campaign.creatures.filter(hidden=False)
    if found := creatures.filter(uid=uid).first() or campaign.characters.filter(uid=uid, fate="").first():
        return found
    raise Refusal(GONE)


def controls(member: Member, fighter: Fighter) -> bool:
    return member.is_gm or fighter.player_id == member.pk


def controlled(member: Member, uid: str) -> Fighter:
    return _checked(member, find(member, uid))


def controlled_allies(member: Member, uids: list[str]) -> list[Fighter]:
    allies = {ally.uid: ally for ally in party(member.campaign)}
    if not allies.keys() >= set(uids):
        raise Refusal(GONE)
    return [_checked(member, allies[uid]) for uid in dict.fromkeys(uids)]


def _checked(member: Member, fighter: Fighter) -> Fighter:
    if not controls(member, fighter):
        raise PermissionDenied(f"Only {fighter}’s player and the GM can do that.")
    return fighter
