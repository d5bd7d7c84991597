"""Characters changing hands, leaving the party and being remembered."""

from django.core.exceptions import PermissionDenied

from campaign.feed import posting
from campaign.history import versions
from campaign.journal import pictures
from campaign.members.entries import SEATING
from campaign.models import Member
from campaign.web.edits import Edit
from campaign.web.forms import LineField
from characters.gear import gm_notes
from characters.models import Character
from characters.roster import creation
from characters.roster.entries import FATE
from rules.refusal import Refusal

EPITAPH = LineField(label="Epitaph", max_length=200, required=False)


def hand_over(gm: Member, character: Character, player: Member) -> None:
    if character.player_id != player.pk:
        character.player = player
        character.save(update_fields=["player"])
        posting.post(gm, SEATING(f"hands {character} to {player}"))


def put_away(member: Member, character: Character, fate: Character.Fate) -> None:
    if fate == Character.Fate.DEAD and not member.is_gm:
        raise PermissionDenied("Only the GM declares a death.")
    if character.died and not member.is_gm:
        raise PermissionDenied("Only the GM moves the dead.")
    news = {
        Character.Fate.DEAD: "dies",
        Character.Fate.RETIRED: "retires",
        Character.Fate.DELETED: "is deleted",
    }
    _set_fate(member, character, fate, news[fate])


def purge(member: Member, character: Character) -> None:
    if character.fate != Character.Fate.DELETED:
        raise Refusal(f"Delete {character} first. Then they can be deleted for good.")
    character.announce()
    character.campaign.pictures.filter(uid=character.portrait).delete()
    character.campaign.changes.filter(subject=character.uid).delete()
    items = list(character.items.all())
    versions.forget(character.campaign_id, character.uid)
    Character.objects.filter(pk=character.pk).delete()
    gm_notes.hand_back(member, items)


def write_epitaph(character: Character, edit: Edit) -> None:
    character.epitaph = edit.over(character.epitaph, edit.field_among({"epitaph": EPITAPH}))
    character.save(update_fields=["epitaph"])


def set_portrait(character: Character, redrawn: pictures.Redrawn | None) -> None:
    character.campaign.pictures.filter(uid=character.portrait).delete()
    character.portrait = pictures.store(character.campaign, redrawn).uid if redrawn else ""
    character.save(update_fields=["portrait"])


def bring_back(member: Member, character: Character) -> None:
    if character.died and not member.is_gm:
        raise PermissionDenied("Only the GM brings back the dead.")
    if character.fate:
        creation.check_room_in_the_party(member.campaign)
        _set_fate(member, character, "", "rejoins the party")


def _set_fate(member: Member, character: Character, fate: str, news: str) -> None:
    character.fate = fate
    character.died = fate == Character.Fate.DEAD or (character.died and bool(fate))
    character.save(update_fields=["fate", "died"])
    character.items.update(rounds_to_fetch=None)
    posting.post(member, FATE(news, fate=fate), character=character)
