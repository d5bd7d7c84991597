"""The one place that lists the rule systems."""

from functools import lru_cache

from rules.rule_set import RuleSystem
from rules.sets.frankenrules import Frankenrules
from rules.sets.the_house_rules import TheHouseRules

_ALL: tuple[RuleSystem, ...] = (Frankenrules(), TheHouseRules())

SYSTEMS = {system.key: system for system in _ALL}


def choices() -> list[tuple[str, str]]:
    return [(system.key, system.name) for system in _ALL]


@lru_cache(maxsize=1024)
def amended(key: str, house_rules: tuple[tuple[str, str], ...]) -> RuleSystem:
    return SYSTEMS[key].amended(dict(house_rules))
