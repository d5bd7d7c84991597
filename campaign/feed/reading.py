"""Reading the feed as one member may."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from campaign.feed.audience import addressed_to
from campaign.models import Entry, Member
from campaign.web import prepared

NEVER = 2**31 - 1  # a sequence that no entry reaches


PAGE_SIZE = 30


CATCH_UP_SIZE = 200


def visible(member: Member) -> QuerySet[Entry]:
    return _visible(member.campaign_id, member.pk, is_gm=member.is_gm)


def _visible(campaign_id: int, member_id: int, *, is_gm: bool) -> QuerySet[Entry]:
    return Entry.objects.filter(addressed_to(member_id, is_gm=is_gm), campaign_id=campaign_id)


def still_standing(campaign_id: int) -> Q:
    """Those that no later entry has replaced."""
    return ~Q(Exists(Entry.objects.filter(campaign_id=campaign_id, replaces=OuterRef("uid"))))


def sequence_of(member: Member, uid: str) -> int | None:
    if not uid.isalnum():
        return None
    return visible(member).filter(uid=uid).values_list("sequence", flat=True).first()


def after(member: Member, sequence: int, latest: int) -> list[Entry]:
    """The next entries, oldest first. Replaced ones come too: a page may be showing their forerunner."""
    return list(
        visible(member)
        .filter(sequence__gt=sequence, sequence__lte=latest)
        .order_by("sequence")[:CATCH_UP_SIZE]
    )


def before(member: Member, sequence: int | None = None) -> list[Entry]:
    """A page of the feed as it stands, oldest first: the newest page, or the one before `sequence`."""
    return _page(member.campaign_id, member.pk, sequence or NEVER, is_gm=member.is_gm)[::-1]


@prepared.instances
def _page(campaign_id: int, member_id: int, sequence: int, *, is_gm: bool) -> QuerySet[Entry]:
    entries = _visible(campaign_id, member_id, is_gm=is_gm).filter(still_standing(campaign_id))
    return entries.filter(sequence__lt=sequence).defer("words", "gm_words").order_by("-sequence")[:PAGE_SIZE]
