"""The numbers that the game runs on, which a GM may change."""

from dataclasses import dataclass

from rules.parts.house_rules import DieSize, Either, Names, Number, house_rule
from rules.parts.spell_cards import CARDS, SpellCardOptions
from rules.sets.the_house_rules.classes import CLASSES, CharacterClass, ClassList

SIZES = (4, 6, 8, 10, 12)
SCORE, PLAN = Number(1, 50), DieSize(SIZES)


@dataclass(frozen=True)
class Options(SpellCardOptions):
    roll_under_saves: bool = house_rule(
        False, "Saves", "A save is", Either("A test with the score’s die", "A d20 at or under the score")
    )
    d6_score: int = house_rule(8, "Saves", "A score gives a d6 from", SCORE)
    d8_score: int = house_rule(12, "Saves", "A score gives a d8 from", SCORE)
    d10_score: int = house_rule(15, "Saves", "A score gives a d10 from", SCORE)
    d12_score: int = house_rule(18, "Saves", "A score gives a d12 from", SCORE)
    quick_die: int = house_rule(4, "Turns", "Something quick", PLAN)
    move_die: int = house_rule(6, "Turns", "A move, or anything else", PLAN)
    spell_die: int = house_rule(10, "Turns", "A spell", PLAN)
    creatures_die_at_zero: bool = house_rule(
        False, "Damage", "Creatures", Either("Lose STR and save", "Die at 0 HP"), ours=False
    )
    rest_minutes: int = house_rule(10, "Rest", "A rest takes, in minutes", Number(0, 600))
    wandering_chance: int = house_rule(1, "Rest", "Its wandering check, in 6", Number(0, 6))
    slots: int = house_rule(10, "Encumbrance", "Slots", Number(1, 40), ours=False)
    bulky_items: int = house_rule(2, "Encumbrance", "Bulky items", Number(0, 20), ours=False)
    classes: tuple[CharacterClass, ...] = house_rule(CLASSES, "Classes", "Classes", ClassList(), ours=False)
    spell_cards: bool = house_rule(False, CARDS, "Borrow two-sided spell cards", Either(), ours=False)
    casting_skills: tuple[str, ...] = house_rule(
        ("Arcana", "Magic", "Scholar"), CARDS, "Skills that help a first cast", Names()
    )

    def die_for(self, score: int) -> int:
        steps = zip(SIZES[1:], (self.d6_score, self.d8_score, self.d10_score, self.d12_score), strict=True)
        return max((sides for sides, lowest in steps if score >= lowest), default=SIZES[0])

    def class_named(self, name: str) -> CharacterClass:
        """A class that the GM has since removed keeps its name, and has no abilities."""
        return next(
            (each for each in self.classes if each.name.casefold() == name.casefold()), CharacterClass(name)
        )
