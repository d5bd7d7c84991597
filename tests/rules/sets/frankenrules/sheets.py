from dataclasses import replace

from rules.readers.item_line import read_item
from rules.sets.frankenrules import Frankenrules
from rules.sheet import Sheet

RULES = Frankenrules()


def sheet(*gear, hp=8, pluck=1, **skills):
    stats = {"pluck": pluck, "attack": 1, "armour_adjustment": 0}
    return Sheet(hp, 8, stats, dict.fromkeys(RULES.common_skills, 6) | skills, gear)


def item(line):
    return read_item(line, RULES.gear.recognise)


def carrying(**zones):
    """Gear placed through the rules, zone by zone, and numbered from 1."""
    gear = []
    for zone, lines in zones.items():
        for line in lines:
            gear.append(replace(RULES.gear.place(gear, item(line), zone.replace("_", "-")), id=len(gear) + 1))
    return gear
