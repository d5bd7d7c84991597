"""What a rolled character is called."""

from rules.dice import Roller, pick


def listed(text: str) -> tuple[str, ...]:
    return tuple(entry.strip() for entry in text.split(","))


FIRST_NAMES = listed(
    """Agathe, Anselm, Bettany, Casimir, Corvin, Dorrit, Edda, Emeric, Fenna, Florin, Gisla, Hob, Ilka, Ivo,
    Jessamy, Kester, Lazlo, Linnet, Magda, Merrick, Nessa, Osric, Perpetua, Radu, Rosalind, Sabra, Tibor,
    Ursel, Vesna, Wystan, Yorick, Zelda"""
)
SURNAMES = listed(
    """Ashgrove, Bellwether, Blackthorn, Candlewick, Crake, Dunmarrow, Fallow, Gallowglass, Harrow, Inchbald,
    Kettle, Larkspur, Marl, Nettle, Oakum, Pellam, Quince, Rook, Sallow, Tallow, Thistle, Underhay, Vetch,
    Wormwood"""
)


def rolled(roller: Roller) -> str:
    return f"{pick(FIRST_NAMES, roller)} {pick(SURNAMES, roller)}"
