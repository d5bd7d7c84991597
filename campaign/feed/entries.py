from campaign.feed.kinds import Category, sentence

CHAT = sentence("chat", Category.CHAT)
DICE = sentence("dice", Category.ROLLS)
