from typing import NotRequired, TypedDict

from campaign.feed.kinds import Body, Category, Kind, Rows


class Loot(TypedDict):
    haul: str
    account: NotRequired[str]


class Award(TypedDict):
    each: int
    rows: Rows


LOOT = Kind("loot", Category.GEAR, Loot, "gets {haul}")
GIFT = Kind("gift", Category.GEAR, Body)
XP = Kind("xp", Category.GEAR, Award, "awards {each:,} XP each")
