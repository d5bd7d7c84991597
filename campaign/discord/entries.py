from campaign.feed.kinds import Category, sentence

PROBLEM = sentence("discord", Category.NEWS)
