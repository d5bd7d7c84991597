"""Which characters and creatures a member may see, and act for."""

from django.shortcuts import get_object_or_404

from campaign.access import Viewer
from campaign.models import Campaign, Member
from campaign.web import sql
from characters.access import check_controls
from characters.models import Fighter, load_gear
from play.models import Creature
from rules.refusal import Refusal

GONE = "They aren’t here any more. Choose someone else."


def allies(campaign: Campaign) -> list[Fighter]:
    """The party and its hirelings."""
    playing = campaign.characters.filter(fate="")
    characters = list(playing.select_related("player").defer("notes", "private_notes"))
    load_gear(characters)
    return [*characters, *(each for each in sql.select(Creature, campaign=campaign) if each.is_hireling)]


def foes(member: Member, *, hidden_too: bool) -> list[Creature]:
    found = (each for each in sql.select(Creature, campaign=member.campaign) if each.is_foe)
    return [foe for foe in found if not foe.hidden or (hidden_too and member.is_gm)]


def find(member: Member, uid: str) -> Fighter:
    """To a player, a hidden foe is no different from one that is gone."""
    campaign = member.campaign
    creatures = campaign.creatures if member.is_gm else campaign.creatures.filter(hidden=False)
    if found := creatures.filter(uid=uid).first() or campaign.characters.filter(uid=uid, fate="").first():
        return found
    raise Refusal(GONE)


def controlled(member: Member, uid: str) -> Fighter:
    fighter = find(member, uid)
    check_controls(member, fighter)
    return fighter


def controlled_allies(member: Member, uids: list[str]) -> list[Fighter]:
    by_uid = {ally.uid: ally for ally in allies(member.campaign)}
    if not by_uid.keys() >= set(uids):
        raise Refusal(GONE)
    for uid in uids:
        check_controls(member, by_uid[uid])
    return [by_uid[uid] for uid in dict.fromkeys(uids)]


def creature(gm: Viewer, uid: str) -> Creature:
    """Hidden or not, so only for a GM's views."""
    return get_object_or_404(gm.campaign.creatures, uid=uid)
