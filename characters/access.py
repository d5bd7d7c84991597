"""The party reads a sheet. Its player and the GMs change it, and see its private notes."""

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from campaign.access import Viewer
from characters.models import Character, Item, Spell, Wound


def party(viewer: Viewer) -> QuerySet[Character]:
    return viewer.campaign.characters.filter(fate="")


def may_edit(viewer: Viewer, character: Character) -> bool:
    return viewer.is_gm or character.player_id == viewer.member.pk


def check_may_edit(viewer: Viewer, character: Character) -> None:
    if not may_edit(viewer, character):
        raise PermissionDenied(f"Only {character}’s player and the GM can do that.")


def editable(viewer: Viewer, character_id: int) -> Character:
    character = get_object_or_404(party(viewer), pk=character_id)
    check_may_edit(viewer, character)
    return character


def editable_item(viewer: Viewer, character_id: int, item_id: int) -> Item:
    return get_object_or_404(editable(viewer, character_id).items, pk=item_id)


def editable_spell(viewer: Viewer, character_id: int, spell_id: int) -> Spell:
    return get_object_or_404(editable(viewer, character_id).cards, pk=spell_id)


def editable_wound(viewer: Viewer, character_id: int, wound_id: int) -> Wound:
    return get_object_or_404(editable(viewer, character_id).wounds, pk=wound_id)
