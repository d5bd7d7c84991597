"""Taking a change back, if the rules still allow the state that it leaves."""

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet

from campaign.access import Viewer
from campaign.feed import posting
from campaign.history import recorder
from campaign.models import Change
from campaign.models.history import Readers, recording
from characters import access
from characters.gear import carrying, gm_notes
from characters.history import describing
from characters.history.entries import UNDO
from characters.models import Character, Item, Spell
from characters.sheet import editing, house_rules
from rules.refusal import Refusal

UNDONE = "↶ "  # marks the news of an undo, so that undoing that reads as putting it back


def readable(viewer: Viewer, character: Character) -> QuerySet[Change]:
    readers = (
        Readers.GMS
        if viewer.is_gm
        else Readers.KEEPERS
        if access.controls(viewer.member, character)
        else Readers.PARTY
    )
    changes = viewer.campaign.changes.filter(subject=character.uid, readers__lte=readers)
    return changes.select_related("member").defer("steps").order_by("-pk")


def undo(viewer: Viewer, lines: list[Change]) -> None:
    change, campaign = lines[0], viewer.campaign
    subjects = {line.subject for line in lines}
    characters = campaign.characters.filter(uid__in=subjects)
    if not viewer.is_gm:
        _check_may_undo(viewer, change, list(characters), subjects)
    before = {character.pk: character for character in characters.all()}
    rows = recorder.take_back(change)
    items = [row for row in rows if isinstance(row, Item)]
    gm_notes.hand_back(viewer.member, [item for item in items if item.pk is None])
    for row in rows:
        if isinstance(row, Spell) and row.state not in (Spell.State.WAITING, Spell.State.KNOWN):
            raise Refusal(f"That can’t be undone: {row} has been sealed or withdrawn since.")
        if isinstance(row, Item) and describing.holder_of(row) not in subjects:
            raise Refusal(f"That can’t be undone: {row} has changed hands since.")
    for character in characters.all():
        character.announce()  # its history shows what is undone
        editing.keep_notes(viewer.member, before[character.pk], character)
        _check_gear(character)
        house_rules.conform(character)
        if not campaign.round:
            character.items.update(rounds_to_fetch=None)
    if change.news:
        _announce(viewer, change)
    if change.replacement:
        posting.take_back(campaign, change.replacement)


def _announce(viewer: Viewer, change: Change) -> None:
    deed, is_redo = change.news.removeprefix(UNDONE), change.news.startswith(UNDONE)
    if current := recording.get():
        current.news = deed if is_redo else UNDONE + deed
        current.news_entry = change.news_entry
    if is_redo:
        posting.post(viewer.member, UNDO(f"puts back “{deed}”", redone=change.news_entry))
    else:
        posting.post(viewer.member, UNDO(f"undoes “{deed}”", undone=change.news_entry))


def _check_may_undo(viewer: Viewer, change: Change, characters: list[Character], subjects: set[str]) -> None:
    theirs = describing.STASH in subjects or any(access.controls(viewer.member, each) for each in characters)
    if change.member_id != viewer.member.pk or not theirs:
        raise PermissionDenied("Only whoever made a change, or the GM, can undo it.")
    # In a change of several steps, a stack that has grown or shrunk has had things moved in or out.
    signs = {"zone", "quantity"} if len(change.steps) > 1 else {"zone"}
    moved = [step["uid"] for step in change.steps if step["before"] and signs & set(step["after"] or ())]
    for item in Item.objects.filter(campaign=viewer.campaign, uid__in=moved).exclude(character=None):
        carrying.check_unhurried(item)


def _check_gear(character: Character) -> None:
    rules, held = character.system.gear, character.gear
    ids = {item.id for item in held}
    try:
        for item in held:
            if item.inside is not None and item.inside not in ids:
                raise Refusal(f"The pack that held {item} is gone.")
            rules.place(held, item, item.zone)
    except Refusal as refusal:
        raise Refusal(f"That can’t be undone now. {refusal}") from refusal
