"""What shared code asks of a rule system. Anything else is between the system and its own templates."""

from collections.abc import Mapping, Sequence
from typing import Protocol, runtime_checkable

from rules.creation import Answers, NewCharacter, Step
from rules.dice import Roll, Roller
from rules.gear import Gear, GearRules
from rules.sheet import Attempt, Edge, Harm, Option, Sheet, Stat
from rules.spell_cards import Pricing


class SpellCards(Protocol):
    """Optional: two-sided spell cards, settled by their first cast."""

    @property
    def pricing(self) -> Pricing: ...

    def first_cast_odds(self, sheet: Sheet, modifier: int) -> Option: ...

    def first_cast(self, sheet: Sheet, modifier: int, roller: Roller) -> tuple[bool, Roll]:
        """Whether the player's side holds, and the roll that decided it."""


@runtime_checkable
class Fetching(Protocol):
    """Optional, on a system's gear rules: some gear takes time to reach."""

    def fetch(self, gear: Sequence[Gear], item: Gear, roller: Roller) -> tuple[Gear, Roll]:
        """The item in hand, and the roll for how many rounds that takes."""


class RuleSystem(Protocol):
    key: str  # also the name of its folder in templates/systems/
    name: str
    summary: str
    stats: Mapping[str, Stat]
    skill_dice: Sequence[int]  # smallest first; a new skill starts on the first

    @property
    def common_skills(self) -> Sequence[str]:
        """The skills that every character has."""

    @property
    def gear(self) -> GearRules: ...

    @property
    def spell_cards(self) -> SpellCards | None: ...

    def creation_steps(self) -> Sequence[Step]: ...

    def create(self, answers: Answers, roller: Roller) -> NewCharacter: ...

    def derive(self, sheet: Sheet, edge: Edge) -> object:
        """Everything computed from a sheet, for the system's own templates."""

    def attempt(self, sheet: Sheet, option: str, edge: Edge, roller: Roller) -> Attempt:
        """Roll one of the options that `derive` offered."""

    def attack(self, sheet: Sheet, weapon: Gear, edge: Edge, roller: Roller) -> Attempt: ...

    def damage(self, sheet: Sheet, amount: int, roller: Roller) -> Harm: ...

    def heal(self, sheet: Sheet, amount: int) -> Harm: ...
