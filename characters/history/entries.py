from typing import TypedDict

from campaign.feed.kinds import Category, Kind


class Undo(TypedDict, total=False):
    undone: str  # an entry's uid
    redone: str


UNDO = Kind("undo", Category.NEWS, Undo)
