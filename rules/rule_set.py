"""What shared code asks of a rule system. Only the system's own templates may use anything else."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol, runtime_checkable

from rules.dice import Roll, Roller
from rules.parts.calls import CallKinds
from rules.parts.casting import Casting
from rules.parts.creation import Answers, NewCharacter, Step
from rules.parts.gear import Gear, GearRules
from rules.parts.house_rules import HouseRule
from rules.parts.initiative import CountUp, SideInitiative
from rules.parts.recovery import Dying, Resting
from rules.parts.spell_cards import Pricing
from rules.random_tables.table import Table
from rules.readers.creatures import Vocabulary
from rules.readers.sheet_vocabulary import SheetVocabulary
from rules.sheet import Attempt, Blow, Edge, Harm, Option, Sheet, Stat

# Keys in a system's tables that switch a mechanic on.
ZERO_HP_TABLE = "zero-hp"
NPC_TABLE = "npc"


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

    def needs_fetching(self, item: Gear) -> bool: ...

    def fetch(self, gear: Sequence[Gear], item: Gear, roller: Roller) -> Roll:
        """How many rounds it takes."""

    def in_hand(self, gear: Sequence[Gear], item: Gear) -> Gear:
        """The item once it has been fetched, or a refusal if there is no room for it."""


class Derived(Protocol):
    @property
    def hp(self) -> int:
        """As it is shown and used, which may not be as it is stored."""


class RuleSystem(Protocol):
    key: str  # also the name of its folder in templates/systems/
    name: str
    summary: str
    stats: Mapping[str, Stat]
    skill_dice: Sequence[int]  # smallest first; a new skill starts on the first
    traits: Mapping[str, str]  # the label of each line of text that its sheet adds
    has_plain_spells: bool  # spells that are simply known, with no card

    @property
    def house_rules(self) -> Mapping[str, HouseRule]: ...

    @property
    def common_skills(self) -> Sequence[str]:
        """The skills that every character has."""

    @property
    def gear(self) -> GearRules: ...

    @property
    def creatures(self) -> Vocabulary: ...

    @property
    def vocabulary(self) -> SheetVocabulary:
        """The words of its plain-text sheets."""

    @property
    def tables(self) -> Mapping[str, Table]:
        """The random tables that come with the system. A GM may replace them."""

    @property
    def spell_cards(self) -> SpellCards | None: ...

    @property
    def side_initiative(self) -> SideInitiative | None: ...

    @property
    def count_up(self) -> CountUp | None: ...

    @property
    def casting(self) -> Casting | None: ...

    @property
    def resting(self) -> Resting | None: ...

    @property
    def dying(self) -> Dying | None: ...

    def __hash__(self) -> int:
        """A system never changes, so what is worked out from it may be cached."""

    def amended(self, changes: Mapping[str, str]) -> "RuleSystem":
        """The system under a campaign's house rules."""

    def creation_steps(self) -> Sequence[Step]: ...

    def create(self, answers: Answers, roller: Roller) -> NewCharacter: ...

    def derive(self, sheet: Sheet, edge: Edge) -> Derived:
        """Everything computed from a sheet, for the system's own templates."""

    def attempt(self, sheet: Sheet, option: str, edge: Edge, roller: Roller) -> Attempt:
        """Roll one of the options that `derive` offered."""

    def calls(self, skills: Iterable[str]) -> CallKinds:
        """What a GM can call for from a party that has these skills."""

    def can_act(self, sheet: Sheet) -> bool: ...

    def surprise(self, sheet: Sheet) -> str:
        """The label for attacking an unaware target, or "" if this attacker gains nothing by it."""

    def attack(self, sheet: Sheet, dice: str, target: Sheet | None, edge: Edge, roller: Roller) -> Blow: ...

    def defences(self, sheet: Sheet) -> Mapping[str, str]:
        """The label of each special way in which they could take a hit, such as parrying it."""

    def damage(self, sheet: Sheet, amount: int, roller: Roller, defence: str = "") -> Harm: ...
