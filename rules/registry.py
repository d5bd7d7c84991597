"""The one place that lists the rule systems."""

from rules.frankenrules import Frankenrules
from rules.system import RuleSystem

_ALL: tuple[RuleSystem, ...] = (Frankenrules(),)

SYSTEMS = {system.key: system for system in _ALL}


def choices() -> list[tuple[str, str]]:
    return [(system.key, system.name) for system in _ALL]
