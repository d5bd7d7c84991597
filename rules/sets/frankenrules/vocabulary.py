"""The words on a plain-text Frankenrules sheet."""

from collections.abc import Mapping, Sequence

from rules.readers.sheet_vocabulary import Number, Packs, Place, SheetVocabulary
from rules.sets.frankenrules import catalogue, zones
from rules.sets.frankenrules.creation import STARTING_STATS
from rules.sheet import Stat

SPELLED = {
    "pluck": "pluck (?:bonus|mod(?:ifier)?)",
    "attack": "attack bonus|atk|ab|to[- ]hit",
    "armour_adjustment": "(?:armor|ac) adjustment",
}


def vocabulary(stats: Mapping[str, Stat], skills: Sequence[str]) -> SheetVocabulary:
    return SheetVocabulary(
        usual_hp=5,
        stats={
            key: Number(stats[key], default, SPELLED[key], expected=key != "armour_adjustment")
            for key, default in STARTING_STATS.items()
        },
        places={
            zones.READY: Place("readied|(?:in|at) hands?|hands|held|(?:on )?belt"),
            zones.POCKETS: Place("(?:in )?pockets?"),
            zones.WORN: Place("wearing|clothing", kind=catalogue.CLOTHING),
            zones.PACK: Place("on (?:my )?back"),
            zones.STORED: Place("stowed|packed|storage"),
        },
        skills=skills,
        computed="ac|armou?r(?: class)?",
        packs=Packs(catalogue.PACK, zones.PACK, zones.STORED),
    )
