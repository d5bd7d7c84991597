from campaign.feed.kinds import Body, Category, Kind, sentence

USE = sentence("use", Category.GEAR, "uses {}")
FETCH = sentence("fetch", Category.GEAR, "digs for {}")
GEAR = Kind("gear", Category.GEAR, Body, is_side_effect=True)
