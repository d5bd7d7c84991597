"""Frankenrules, by Alex Chalk ("Latest Frankenrules", To Distant Lands, 2019)."""

from rules.frankenrules.system import Frankenrules

__all__ = ["Frankenrules"]
