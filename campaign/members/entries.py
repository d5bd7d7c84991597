from campaign.feed.kinds import Category, sentence

SEATING = sentence("table", Category.NEWS)
