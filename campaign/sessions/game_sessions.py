"""Starting and ending a night's play. Nothing else ever waits for either."""

from datetime import timedelta
from functools import partial

from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone

from campaign.access import Viewer
from campaign.feed import posting
from campaign.feed.audience import EVERYONE
from campaign.history import versions
from campaign.history.versions import LongText, Restorable
from campaign.models import Campaign, GameSession, Member
from campaign.sessions.entries import SESSION
from campaign.text import markup
from campaign.web import sql
from campaign.web.edits import Edit, ProseField, clean
from campaign.web.forms import LineField
from rules.refusal import Refusal

# A GM who remembers late still gets the rolls made so far.
REACHES_BACK = timedelta(hours=4)
MOST_REACHED = 2000
FIELDS = {
    "title": LineField(label="Title", max_length=100, required=False),
    "prose": ProseField("The GM’s account", 20_000),
}


def current(campaign: Campaign) -> GameSession | None:
    return next(iter(sql.select(GameSession, campaign=campaign, last_sequence=None)), None)


def start(gm: Member, title: str = "") -> GameSession:
    campaign = gm.campaign
    last = campaign.sessions.last()
    if last and last.is_open:
        raise Refusal(f"{last} is still going. End it first.")
    number = last.number + 1 if last else 1
    opening = posting.post(gm, SESSION(f"starts session {number}"))
    earliest = max(last.last_sequence or 0 if last else 0, opening.sequence - MOST_REACHED)
    tonight = campaign.entries.filter(sequence__gt=earliest, created_at__gt=timezone.now() - REACHES_BACK)
    first = tonight.order_by("sequence").first() or opening
    return campaign.sessions.create(number=number, title=title, first_sequence=first.sequence)


def end(gm: Member, session: GameSession) -> None:
    if session.is_open:
        session.last_sequence = posting.post(gm, SESSION(f"ends session {session.number}")).sequence
        session.save()


def reopen(gm: Member, session: GameSession) -> None:
    """It takes in whatever has happened since it ended."""
    if session.is_open:
        return
    if not session.is_latest:
        raise Refusal("A later session has started, so this one can’t be reopened.")
    session.last_sequence = None
    session.save()
    posting.post(gm, SESSION(f"reopens session {session.number}"))


def checked(session: GameSession, edit: Edit) -> Edit:
    """The slow part of an edit, for before the lock is taken."""
    if edit.name == "prose":
        edit = edit.based_on(session.prose, FIELDS["prose"])
        markup.check(edit.typed, replacing=edit.base)
    return edit


def edit(gm: Member, session: GameSession, edit: Edit) -> None:
    field = edit.field_among(FIELDS)
    if edit.name == "prose":
        _write(gm, session, edit.over(session.prose, field))
    else:
        session.title = edit.over(session.title, field)
        session.save()


@versions.finds("account")
def _find_account(viewer: Viewer, number: str) -> Restorable:
    if not viewer.is_gm or not number.isdecimal():
        raise Http404
    session = get_object_or_404(viewer.campaign.sessions, number=int(number[:9]))
    write = partial(_write, viewer.member, session)
    return Restorable(_account(session), str(session), write, partial(clean, FIELDS["prose"]))


def _account(session: GameSession) -> LongText:
    return LongText(session.campaign_id, "account", str(session.number), session.prose, EVERYONE)


def _write(gm: Member, session: GameSession, prose: str) -> None:
    versions.keep(gm, _account(session), prose)
    session.prose = prose
    session.save()
