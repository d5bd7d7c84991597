from rules.readers.item_line import read_item
from rules.sets.the_house_rules import TheHouseRules
from rules.sheet import Sheet
from tests.factories import STATS

RULES = TheHouseRules()


def sheet(*lines, hp=3, calling="", skills=None, traits=None, creature=False, **stats):
    gear = tuple(RULES.gear.stow((), read_item(line, RULES.gear.recognise)) for line in lines)
    return Sheet(
        hp, 6, STATS[RULES.key] | stats, skills or {}, gear, {"class": calling, **(traits or {})}, creature
    )
