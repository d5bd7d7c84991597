"""Reading the feed as one member may."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from campaign.feed.audience import PUBLIC, addressed_to
from campaign.models import Entry, Member
from campaign.web import sql

NEVER = 2**31 - 1  # a sequence that no entry reaches
PAGE_SIZE = 30
CATCH_UP_SIZE = 200


def visible(member: Member) -> QuerySet[Entry]:
    return Entry.objects.filter(addressed_to(member.pk, is_gm=member.is_gm), campaign_id=member.campaign_id)


def public(campaign_id: int) -> QuerySet[Entry]:
    """What the whole table saw, oldest first, for recaps and Discord."""
    return Entry.objects.filter(PUBLIC, campaign_id=campaign_id).order_by("sequence")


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
    return sql.feed_page(member, sequence or NEVER, PAGE_SIZE)[::-1]
