"""Frankenrules, by Alex Chalk ("Latest Frankenrules", To Distant Lands, 2019)."""

from rules.sets.frankenrules.system import Frankenrules

__all__ = ["Frankenrules"]
