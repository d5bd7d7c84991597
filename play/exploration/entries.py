from typing import TypedDict

from campaign.feed.kinds import Category, Kind, Rows, sentence


class Rest(TypedDict):
    rows: Rows
    rest: tuple[bool, int]  # whether it was a night's, and the clock at its end


REST = Kind("rest", Category.NEWS, Rest)
WANDERING = sentence("wandering", Category.ROLLS)
CLOCK = sentence("clock", Category.NEWS, "moves the clock to {}")
OUT_OF_PATIENCE = sentence("conversation", Category.NEWS, "has run out of patience")
