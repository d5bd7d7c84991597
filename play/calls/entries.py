from campaign.feed.kinds import Body, Category, Kind


class Results(Body, total=False):
    waiting: list[str]
    blind: bool


TEST = Kind("call-test", Category.ROLLS, Results)
FLIGHT = Kind("call-flight", Category.ROLLS, Results)
