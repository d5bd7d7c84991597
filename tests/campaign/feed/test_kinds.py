import pytest

from campaign.feed import kinds, posting
from campaign.feed.kinds import Category
from characters.loot.entries import LOOT, XP

# Databases and exports hold these keys, and webhooks hold these categories.
STORED = {
    "Rolls": "check dice call-test call-flight table-roll creation wandering",
    "Chat": "chat",
    "Fights": "foes foe-exit hireling initiative plan attack damage healing wound condition "
    "encounter-end fate",
    "Spells": "word spell-made spell-sealed spell-waived spell-withdrawn spell-shown spell-learned "
    "spell-lost first-cast cast nudge",
    "Gear and loot": "gear use fetch loot gift xp",
    "Handouts": "handout",
    "Table news": "table session discord quest house-rule undo arrival skill rest clock conversation",
}


@pytest.mark.parametrize("category", STORED)
def test_every_stored_kind_is_declared_in_its_category(category):
    declared = {key for key, kind in kinds.declared().items() if kind.category == category}
    assert declared == set(STORED[category].split())


def test_a_kind_words_its_text_from_its_details():
    assert XP(each=1200, rows=[]).text == "awards 1,200 XP each"
    assert LOOT(haul="a {strange} key").text == "gets a {strange} key"


def test_a_stored_kind_that_no_feature_declares_shows_as_table_news(table):
    posting.post(table.gm.member, kinds.sentence("omen", Category.CHAT)("sees a comet"))
    assert "sees a comet" in table.ana.get("log", kind="Table news").text
    assert "Table news" in table.ana.get("log-csv").getvalue().decode().splitlines()[-1]
