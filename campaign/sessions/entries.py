from campaign.feed.kinds import Category, sentence

SESSION = sentence("session", Category.NEWS)
