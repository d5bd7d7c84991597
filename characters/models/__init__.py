from characters.models.gear import Item, Stash
from characters.models.sheets import Character, Draft, Fighter, Wound, load_gear
from characters.models.spells import GmSide, Spell

__all__ = ["Character", "Draft", "Fighter", "GmSide", "Item", "Spell", "Stash", "Wound", "load_gear"]
