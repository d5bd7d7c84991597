"""The words on a plain-text sheet for The House Rules."""

from collections.abc import Mapping, Sequence

from rules.readers.sheet_vocabulary import Number, Place, SheetVocabulary, Trait
from rules.sets.the_house_rules.classes import CharacterClass
from rules.sets.the_house_rules.downed import UP
from rules.sets.the_house_rules.load import CARRIED
from rules.sheet import Stat
from rules.sheet_limits import MOST_COUNTED

SCORES = {"str": "strength", "dex": "dexterity", "cha": "charisma|chr"}
USUAL_SCORE = 10


def vocabulary(
    stats: Mapping[str, Stat], traits: Mapping[str, str], classes: Sequence[CharacterClass]
) -> SheetVocabulary:
    return SheetVocabulary(
        usual_hp=3,
        stats={
            **{key: Number(stats[key], USUAL_SCORE, said, f"max_{key}") for key, said in SCORES.items()},
            **{f"max_{key}": Number(stats[f"max_{key}"], USUAL_SCORE) for key in SCORES},
            "armour": Number(stats["armour"], 0, "armor adjustment", expected=False),
            "down": Number(stats["down"], UP, "status|condition", expected=False),
            "minutes_down": Number(Stat("Minutes down", 0, MOST_COUNTED), 0, expected=False),
        },
        places={CARRIED: Place()},
        traits={
            "class": Trait(traits["class"], choices=[each.name for each in classes]),
            "reason": Trait(traits["reason"], lead_in="for"),
            "origin": Trait(traits["origin"], "from|homeland"),
            "deprived": Trait(traits["deprived"], "deprived", stored_blank=False),
            "attuned": Trait(traits["attuned"], "attuned(?: spell)?"),
        },
        skills=[skill for each in classes for skill in each.skills],
        computed="armou?r|load",
    )
