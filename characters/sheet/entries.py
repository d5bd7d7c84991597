from campaign.feed.kinds import Category, sentence

CHECK = sentence("check", Category.ROLLS)
SKILL_CHANGE = sentence("skill", Category.NEWS)
WORD = sentence("word", Category.SPELLS)
