from typing import TypedDict

from campaign.feed.kinds import Body, Category, Kind, sentence


class Fate(TypedDict, total=False):
    fate: str  # none, for someone who rejoins the party


CREATION = sentence("creation", Category.ROLLS, "rolls up a character")
ARRIVAL = Kind("arrival", Category.NEWS, Body)
FATE = Kind("fate", Category.FIGHTS, Fate)
