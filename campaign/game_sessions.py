"""Starting and ending a night's play. Nothing else ever waits for either."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from campaign import feed, hub, prepared
from campaign.edits import Edit, ProseField
from campaign.forms import LineField
from campaign.models import Campaign, GameSession, Member
from campaign.topics import SESSIONS
from rules.refusal import Refusal

# A GM who remembers late still gets the rolls made so far.
REACHES_BACK = timedelta(hours=4)
MOST_REACHED = 2000
FIELDS = {
    "title": LineField(label="Title", max_length=100, required=False),
    "prose": ProseField("The GM’s account", 20_000, merges=True),
}


def current(campaign: Campaign) -> GameSession | None:
    return next((last for last in _latest(campaign.pk) if last.is_open), None)


@prepared.instances
def _latest(campaign_id: int) -> QuerySet[GameSession]:
    return GameSession.objects.filter(campaign=campaign_id).defer("prose").reverse()[:1]


def start(gm: Member, title: str = "") -> GameSession:
    campaign = gm.campaign
    last = campaign.sessions.last()
    if last and last.is_open:
        raise Refusal(f"{last} is still going. End it first.")
    number = last.number + 1 if last else 1
    opening = feed.post(gm, "session", f"starts session {number}")
    earliest = max(last.last_sequence or 0 if last else 0, opening.sequence - MOST_REACHED)
    tonight = campaign.entries.filter(sequence__gt=earliest, created_at__gt=timezone.now() - REACHES_BACK)
    first = tonight.order_by("sequence").first() or opening
    hub.changed(campaign.pk, SESSIONS)
    return campaign.sessions.create(number=number, title=title, first_sequence=first.sequence)


def end(gm: Member, session: GameSession) -> None:
    if session.is_open:
        session.last_sequence = feed.post(gm, "session", f"ends session {session.number}").sequence
        session.save()
        hub.changed(gm.campaign_id, SESSIONS)


def edit(session: GameSession, edit: Edit) -> None:
    field = edit.field_among(FIELDS)
    setattr(session, edit.name, edit.over(getattr(session, edit.name), field))
    session.save()
    hub.changed(session.campaign_id, SESSIONS)
