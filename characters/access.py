"""The party reads a sheet. Its player and the GMs change it, and see its private notes."""

from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from campaign.access import Viewer
from characters.models import Character, Item, Spell, Wound


def party(viewer: Viewer) -> QuerySet[Character]:
    return viewer.campaign.characters.filter(fate="")


def remembered(viewer: Viewer, *, deleted_too: bool = False) -> QuerySet[Character]:
    """The party, the dead and the retired. Only those who can bring back the deleted see them."""
    kept = ~Q(fate=Character.Fate.DELETED)
    if not deleted_too:
        return viewer.campaign.characters.filter(kept)
    return viewer.campaign.characters.filter(Q() if viewer.is_gm else kept | Q(player=viewer.member))


def readable(viewer: Viewer, character_id: int) -> Character:
    return get_object_or_404(remembered(viewer, deleted_too=True).select_related("player"), pk=character_id)


def may_edit(viewer: Viewer, character: Character) -> bool:
    return viewer.is_gm or character.player_id == viewer.member.pk


def check_may_edit(viewer: Viewer, character: Character) -> None:
    if not may_edit(viewer, character):
        raise PermissionDenied(f"Only {character}’s player and the GM can do that.")


def editable(viewer: Viewer, character_id: int) -> Character:
    character = get_object_or_404(party(viewer), pk=character_id)
    check_may_edit(viewer, character)
    return character


def held_item(viewer: Viewer, item_id: int) -> Item:
    """One that the viewer may handle: in the stash, or on a sheet that they may edit."""
    item = get_object_or_404(
        viewer.campaign.items.filter(Q(character=None) | Q(character__fate="")), pk=item_id
    )
    if item.character:
        item.character.campaign = viewer.campaign
        check_may_edit(viewer, item.character)
    return item


def editable_spell(viewer: Viewer, character_id: int, spell_id: int) -> Spell:
    return get_object_or_404(editable(viewer, character_id).cards, pk=spell_id)


def editable_wound(viewer: Viewer, character_id: int, wound_id: int) -> Wound:
    return get_object_or_404(editable(viewer, character_id).wounds, pk=wound_id)
