from campaign.feed.kinds import Body, Category, Kind

TABLE_ROLL = Kind("table-roll", Category.ROLLS, Body)
HOUSE_RULE = Kind("house-rule", Category.NEWS, Body)  # a table that the rules roll on is one too
