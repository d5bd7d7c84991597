from collections.abc import Iterable, Mapping, Sequence

from rules.dice import Roller
from rules.parts import house_rules
from rules.parts.calls import CallKinds
from rules.parts.creation import Answers, NewCharacter, Step
from rules.random_tables.table import Table
from rules.readers.creatures import CreatureStat, Vocabulary
from rules.sets.the_house_rules import calls, checks, creation, damage, downed
from rules.sets.the_house_rules.classes import BACKSTAB
from rules.sets.the_house_rules.derived import Derived
from rules.sets.the_house_rules.load import Slots
from rules.sets.the_house_rules.magic import BorrowedCards, Prices
from rules.sets.the_house_rules.options import SIZES, Options
from rules.sets.the_house_rules.resting import Rests
from rules.sets.the_house_rules.turns import CountingUp
from rules.sets.the_house_rules.vocabulary import vocabulary
from rules.sheet import Attempt, Blow, Edge, Harm, Sheet, Stat


class TheHouseRules:
    key = "house-rules"
    name = "The House Rules v0.3.1"
    summary = "Three scores, attacks that always hit, ten slots and resource dice. By Day Two Patch."
    stats: Mapping[str, Stat] = {
        **{key: Stat(key.upper(), 0, 99) for key in checks.ATTRIBUTES},
        **{f"max_{key}": Stat(f"Maximum {key.upper()}", 1, 99) for key in checks.ATTRIBUTES},
        "armour": Stat("Armour adjustment", -3, 10),
        "down": Stat("Standing", 0, 2, states=downed.STATES),
    }
    traits: Mapping[str, str] = {
        "class": "Class",
        "reason": "Reason",
        "origin": "Origin",
        "deprived": "Deprived of",
        "attuned": "Attuned to",
    }
    skill_dice: Sequence[int] = SIZES[1:]
    common_skills = ()
    gear = Slots()
    creatures = Vocabulary(
        example="3 Bandit, HP 4, STR 12, armour 1, d6",
        stats={
            **{key: CreatureStat(key.upper(), 0, 99, default=10, spelled=key) for key in checks.ATTRIBUTES},
            "armour": CreatureStat("Armour", 0, 10, default=0, spelled="armou?r|arm"),
            "down": CreatureStat("Standing", 0, 2, states=downed.STATES, default=downed.UP),
        },
        extras=lambda stats: {f"max_{key}": stats[key] for key in checks.ATTRIBUTES} | {"minutes_down": 0},
    )
    tables: Mapping[str, Table] = {}
    has_plain_spells = True
    side_initiative = None
    dying = downed.TheHour()

    def __init__(self, options: Options | None = None) -> None:
        self.options = options or Options()
        self.house_rules = house_rules.listed(self.options)
        self.spell_cards = BorrowedCards(self.options) if self.options.spell_cards else None
        self.casting = Prices(self.options)
        self.count_up = CountingUp(self.options)
        self.resting = Rests(self.options)
        self.vocabulary = vocabulary(self.stats, self.traits, self.options.classes)

    def amended(self, changes: Mapping[str, str]) -> "TheHouseRules":
        return TheHouseRules(house_rules.amended(self.options, changes))

    def creation_steps(self) -> Sequence[Step]:
        return creation.steps(self.options)

    def create(self, answers: Answers, roller: Roller) -> NewCharacter:
        return creation.create(self.options, answers, roller)

    def derive(self, sheet: Sheet, edge: Edge) -> Derived:
        return Derived(sheet, edge, self.options)

    def attempt(self, sheet: Sheet, option: str, edge: Edge, roller: Roller) -> Attempt:
        check = checks.named(sheet, option, edge, self.options)
        return Attempt(check.title, (check.roll(roller),))

    def calls(self, skills: Iterable[str]) -> CallKinds:
        return calls.kinds(self.options, skills)

    def can_act(self, sheet: Sheet) -> bool:
        return damage.can_act(sheet, self.options)

    def surprise(self, sheet: Sheet) -> str:
        return "Unaware target" if BACKSTAB in checks.abilities(sheet, self.options) else ""

    def attack(self, sheet: Sheet, dice: str, target: Sheet | None, edge: Edge, roller: Roller) -> Blow:
        return damage.attack(sheet, dice, edge, self.options, roller)

    def defences(self, sheet: Sheet) -> Mapping[str, str]:
        return damage.defences(sheet, self.options)

    def damage(self, sheet: Sheet, amount: int, roller: Roller, defence: str = "") -> Harm:
        return damage.take(sheet, amount, defence, self.options, roller)
