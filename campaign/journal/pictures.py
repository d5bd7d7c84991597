"""Portraits and handouts. What is stored is drawn afresh, so nothing of the original file is kept."""

from dataclasses import dataclass
from io import BytesIO

from django.db.models import Q, QuerySet

from campaign.feed import posting
from campaign.journal.entries import HANDOUT
from campaign.models import Campaign, Member, Page, Picture
from rules.refusal import Refusal

MOST_BYTES = 15 * 1024 * 1024
MOST_PIXELS = 50_000_000
MOST_PICTURES = 1000
HANDOUT_SIDE, PORTRAIT_SIDE = 2000, 480


@dataclass(frozen=True)
class Redrawn:
    webp: bytes
    width: int
    height: int


def redraw(original: bytes, longest_side: int) -> Redrawn:
    from campaign.journal import scaling  # most tables never need Pillow's memory

    if len(original) > MOST_BYTES:
        raise Refusal(f"A picture is at most {MOST_BYTES // 1024**2} MB.")
    image = scaling.scaled_down(original, longest_side, MOST_PIXELS)
    # The slower methods take seconds over a noisy picture, and save little.
    image.save(stored := BytesIO(), "WEBP", quality=85, method=1)
    return Redrawn(stored.getvalue(), image.width, image.height)


def visible(member: Member) -> QuerySet[Picture]:
    on_a_shared_page = Q(secret=False, page__gm_only=False)
    return member.campaign.pictures.filter(
        Q() if member.is_gm else Q(shown=True) | Q(page=None) | on_a_shared_page
    )


def store(campaign: Campaign, redrawn: Redrawn, page: Page | None = None, **marks: bool) -> Picture:
    if campaign.pictures.count() >= MOST_PICTURES:
        raise Refusal(f"A campaign holds at most {MOST_PICTURES:,} pictures. Remove some first.")
    return campaign.pictures.create(page=page, **marks, **vars(redrawn))


def show(member: Member, picture: Picture) -> None:
    picture.shown = True
    picture.save(update_fields=["shown"])
    posting.post(member, HANDOUT("shows the table a picture", picture=picture.as_told))


def remove(picture: Picture) -> None:
    """One that is in the feed leaves its page, and stays there."""
    if picture.shown:
        picture.page = None
        picture.save(update_fields=["page"])
    else:
        picture.delete()
