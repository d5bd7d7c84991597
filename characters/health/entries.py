from collections.abc import Sequence

from campaign.feed.kinds import Body, Category, Kind, sentence
from rules.dice import Roll


class Outcome(Body, total=False):
    defence_rolls: Sequence[Roll]
    fallen: str
    fallen_uid: str


DAMAGE = Kind("damage", Category.FIGHTS, Outcome)
HEALING = Kind("healing", Category.FIGHTS, Outcome)
WOUND = sentence("wound", Category.FIGHTS)
CONDITION = sentence("condition", Category.FIGHTS)
