"""Who may see something. This is the one filter, for stored entries and live signals alike."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.db.models import Q

if TYPE_CHECKING:
    from campaign.models import Member


@dataclass(frozen=True)
class Audience:
    """Everyone or, when private, the GMs and at most one confidant."""

    private: bool
    confidant_id: int | None = None

    def includes(self, member: "Member") -> bool:
        return not self.private or member.is_gm or self.confidant_id == member.pk


def addressed_to(member_id: int, *, is_gm: bool) -> Q:
    """`Audience.includes`, as the database asks it. `sql.feed_page` is tested against this."""
    return Q() if is_gm else PUBLIC | Q(confidant=member_id)


PUBLIC = Q(private=False)  # what is addressed to everyone, and so may leave the table
EVERYONE = Audience(private=False)
GMS = Audience(private=True)


def gms_and(member_id: int | None) -> Audience:
    return Audience(private=True, confidant_id=member_id)
