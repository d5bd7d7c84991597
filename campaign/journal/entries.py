from campaign.feed.kinds import Body, Category, Kind, sentence

HANDOUT = Kind("handout", Category.HANDOUTS, Body)
QUEST = sentence("quest", Category.NEWS)
