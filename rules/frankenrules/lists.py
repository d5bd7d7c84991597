"""What a rolled character is called, what they used to be, and the magic words they start with."""


def _list(text: str) -> tuple[str, ...]:
    return tuple(entry.strip() for entry in text.split(","))


FIRST_NAMES = _list(
    """Agathe, Anselm, Bettany, Casimir, Corvin, Dorrit, Edda, Emeric, Fenna, Florin, Gisla, Hob, Ilka, Ivo,
    Jessamy, Kester, Lazlo, Linnet, Magda, Merrick, Nessa, Osric, Perpetua, Radu, Rosalind, Sabra, Tibor,
    Ursel, Vesna, Wystan, Yorick, Zelda"""
)
SURNAMES = _list(
    """Ashgrove, Bellwether, Blackthorn, Candlewick, Crake, Dunmarrow, Fallow, Gallowglass, Harrow, Inchbald,
    Kettle, Larkspur, Marl, Nettle, Oakum, Pellam, Quince, Rook, Sallow, Tallow, Thistle, Underhay, Vetch,
    Wormwood"""
)
PASTS = _list(
    """Bankrupt apothecary, Bell-ringer gone deaf, Defrocked friar, Deserter from both sides,
    Disinherited heir, Failed poet, Ferry pilot, Gravedigger, Hedge witch, Lapsed executioner,
    Leech gatherer, Mapmaker’s apprentice, Pardoned poacher, Rat-catcher, Retired duellist,
    Runaway page, Seller of false relics, Struck-off physician, Travelling puppeteer, Wine taster"""
)

# One word comes from each list, so that any new character can already name a spell.
DEEDS = _list(
    """Bind, Borrow, Break, Bury, Call, Devour, Fold, Forget, Hush, Kindle, Mend, Open, Reverse, Sharpen,
    Split, Steal, Summon, Swap, Unravel, Wake"""
)
QUALITIES = _list(
    """Ancient, Bitter, Crooked, Dancing, Distant, False, Frozen, Gentle, Glass, Golden, Hollow, Hungry, Iron,
    Last, Little, Pale, Secret, Sudden, Velvet, Wandering"""
)
THINGS = _list(
    """Bell, Blood, Bone, Bridge, Crown, Door, Echo, Face, Fog, Hound, Key, Lantern, Lullaby, Mirror, Moth,
    Name, Rain, Shadow, Thorn, Tooth"""
)
