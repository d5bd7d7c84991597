"""Finding the characters and creatures that an action names."""

from django.core.exceptions import PermissionDenied

from campaign.models import Campaign, Member
from characters.models import Fighter, load_gear
from play.models import Creature
from rules.refusal import Refusal


def party(campaign: Campaign) -> list[Fighter]:
    characters = list(
        campaign.characters.filter(fate="").select_related("player").defer("notes", "private_notes")
    )
    load_gear(characters)
    return [*characters, *campaign.creatures.filter(is_hireling=True)]


def foes(member: Member, *, hidden_too: bool) -> list[Creature]:
    found = member.campaign.creatures.filter(is_hireling=False)
    return list(found if hidden_too and member.is_gm else found.filter(hidden=False))


def find(member: Member, uid: str) -> Fighter:
    """To a player, a hidden foe is no different from one that is gone."""
    campaign = member.campaign
    creatures = campaign.creatures if member.is_gm else campaign.creatures.filter(hidden=False)
    if found := creatures.filter(uid=uid).first() or campaign.characters.filter(uid=uid, fate="").first():
        return found
    raise Refusal("They aren’t here any more. Choose someone else.")


def controls(member: Member, fighter: Fighter) -> bool:
    return member.is_gm or fighter.player_id == member.pk


def controlled(member: Member, uid: str) -> Fighter:
    if not controls(member, fighter := find(member, uid)):
        raise PermissionDenied(f"Only {fighter}’s player and the GM can do that.")
    return fighter
