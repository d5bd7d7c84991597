"""The party reads a sheet. Its player and the GMs change it, and see its private notes."""

from django.core.exceptions import PermissionDenied
from django.db.models import BigIntegerField, Q, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from campaign.access import Viewer
from campaign.prepared import Select, Slot
from characters.models import Character, Item, Spell, Wound

LARGEST_ID = 2**63 - 1
_CHARACTER = Select(
    lambda: Character.objects.filter(
        pk=Slot("pk", BigIntegerField()), campaign=Slot("campaign", BigIntegerField())
    )
)


def party(viewer: Viewer) -> QuerySet[Character]:
    return viewer.campaign.characters.filter(fate="")


def remembered(viewer: Viewer, *, deleted_too: bool = False) -> QuerySet[Character]:
    """The party, the dead and the retired. Only those who can bring back the deleted see them."""
    kept = ~Q(fate=Character.Fate.DELETED)
    if not deleted_too:
        return viewer.campaign.characters.filter(kept)
    return viewer.campaign.characters.filter(Q() if viewer.is_gm else kept | Q(player=viewer.member))


def readable(viewer: Viewer, character_id: int) -> Character:
    for character in _CHARACTER(campaign=viewer.campaign.pk, pk=min(character_id, LARGEST_ID)):
        character.campaign = viewer.campaign
        if character.fate != Character.Fate.DELETED or may_edit(viewer, character):
            return character
    raise Http404


def may_edit(viewer: Viewer, character: Character) -> bool:
    return viewer.is_gm or character.player_id == viewer.member.pk


def check_may_edit(viewer: Viewer, character: Character) -> None:
    if not may_edit(viewer, character):
        raise PermissionDenied(f"Only {character}’s player and the GM can do that.")


def editable(viewer: Viewer, character_id: int) -> Character:
    character = readable(viewer, character_id)
    if character.fate:
        raise Http404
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
