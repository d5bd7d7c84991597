"""The party reads a sheet. Its player and the GMs change it, and see its private notes."""

from typing import NamedTuple

from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from campaign.access import Viewer
from campaign.models import Member
from campaign.web import sql
from characters.models import Character, Fighter, Item, Spell, Wound

LARGEST_ID = 2**63 - 1


def party(viewer: Viewer) -> QuerySet[Character]:
    return viewer.campaign.characters.filter(fate="")


class Name(NamedTuple):
    pk: int
    uid: str
    name: str
    player_id: int


def names(viewer: Viewer) -> list[Name]:
    """The party, for a menu: who they are and who plays them."""
    return [Name(*row) for row in sql.values(Character, Name._fields, campaign=viewer.campaign, fate="")]


def remembered(viewer: Viewer, *, deleted_too: bool = False) -> QuerySet[Character]:
    """The party, the dead and the retired. Only those who can bring back the deleted see them."""
    kept = ~Q(fate=Character.Fate.DELETED)
    if not deleted_too:
        return viewer.campaign.characters.filter(kept)
    return viewer.campaign.characters.filter(Q() if viewer.is_gm else kept | Q(player=viewer.member))


def readable(viewer: Viewer, character_id: int) -> Character:
    for character in sql.select(Character, campaign=viewer.campaign, pk=min(character_id, LARGEST_ID)):
        if character.player_id == viewer.member.pk:
            character.player = viewer.member
        if character.fate != Character.Fate.DELETED or controls(viewer.member, character):
            return character
    raise Http404


def controls(member: Member, fighter: Fighter) -> bool:
    return member.is_gm or fighter.player_id == member.pk


def check_controls(member: Member, fighter: Fighter) -> None:
    if not controls(member, fighter):
        raise PermissionDenied(f"Only {fighter}’s player and the GM can do that.")


def editable(viewer: Viewer, character_id: int) -> Character:
    character = readable(viewer, character_id)
    if character.fate:
        raise Http404
    check_controls(viewer.member, character)
    return character


def held_item(viewer: Viewer, item_id: int) -> Item:
    """One that the viewer may handle: in the stash, or on a sheet that they may edit."""
    item = get_object_or_404(
        viewer.campaign.items.filter(Q(character=None) | Q(character__fate="")), pk=item_id
    )
    if item.character:
        item.character.campaign = viewer.campaign
        check_controls(viewer.member, item.character)
    return item


def editable_spell(viewer: Viewer, character_id: int, spell_id: int) -> Spell:
    spells = editable(viewer, character_id).spells
    return get_object_or_404(spells.exclude(state=Spell.State.WITHDRAWN), pk=spell_id)


def editable_wound(viewer: Viewer, character_id: int, wound_id: int) -> Wound:
    return get_object_or_404(editable(viewer, character_id).wounds, pk=wound_id)
