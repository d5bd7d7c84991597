"""The House Rules v0.3.1, by Day Two Patch (day2patch.com/house-rules-v0.3.1 and /class-kits-1)."""

from rules.sets.the_house_rules.system import TheHouseRules

__all__ = ["TheHouseRules"]
