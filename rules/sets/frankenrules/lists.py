"""What a rolled character used to be, and the magic words that they start with."""

from rules.parts.names import listed

PASTS = listed(
    """Bankrupt apothecary, Bell-ringer gone deaf, Defrocked friar, Deserter from both sides,
    Disinherited heir, Failed poet, Ferry pilot, Gravedigger, Hedge witch, Lapsed executioner,
    Leech gatherer, Mapmaker’s apprentice, Pardoned poacher, Rat-catcher, Retired duellist,
    Runaway page, Seller of false relics, Struck-off physician, Travelling puppeteer, Wine taster"""
)

# One word comes from each list, so that any new character can already name a spell.
DEEDS = listed(
    """Bind, Borrow, Break, Bury, Call, Devour, Fold, Forget, Hush, Kindle, Mend, Open, Reverse, Sharpen,
    Split, Steal, Summon, Swap, Unravel, Wake"""
)
QUALITIES = listed(
    """Ancient, Bitter, Crooked, Dancing, Distant, False, Frozen, Gentle, Glass, Golden, Hollow, Hungry, Iron,
    Last, Little, Pale, Secret, Sudden, Velvet, Wandering"""
)
THINGS = listed(
    """Bell, Blood, Bone, Bridge, Crown, Door, Echo, Face, Fog, Hound, Key, Lantern, Lullaby, Mirror, Moth,
    Name, Rain, Shadow, Thorn, Tooth"""
)
