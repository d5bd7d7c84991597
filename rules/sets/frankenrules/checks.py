"""Skill checks on the die chain, and Pluck tests."""

from rules.dice import Die, Roll, Roller, Tone, Verdict, plus, step_along
from rules.sheet import Sheet

CHAIN = (6, 8, 10, 12, 20, 30)
PLUCK_DIE = 20

ALERTNESS, ARCANA, PHYSIQUE, SNEAK_ATTACK, STEALTH = CORE_SKILLS = (
    "Alertness",
    "Arcana",
    "Physique",
    "Sneak Attack",
    "Stealth",
)

SUCCESS = Verdict("Success", Tone.GOOD)
FAILURE = Verdict("Failure", Tone.BAD)


def die_for(sheet: Sheet, skill: str) -> int:
    """A skill that isn't on the sheet rolls the chain's smallest die."""
    return sheet.skills.get(sheet.spelling_of(skill), CHAIN[0])


def stepped(sides: int, steps: int) -> int:
    return step_along(CHAIN, sides, steps)


def skill_check(sides: int, target: int, roller: Roller, *, steps: int = 0, modifier: int = 0) -> Roll:
    """Roll the skill's die, and meet or beat the target."""
    die = stepped(sides, steps)
    origin = "" if die == sides else f" ({'up' if die > sides else 'down'} from d{sides})"
    return _against(target, Die(die, roller(die)), (modifier,), f"d{die}{origin}, needed {target}+")


def pluck_test(pluck: int, target: int, roller: Roller, *, modifier: int = 0) -> Roll:
    """d20 + Pluck meets or beats the target. A 1 or a 20 is nothing special."""
    return _against(target, Die(PLUCK_DIE, roller(PLUCK_DIE)), (pluck, modifier), f"needed {target}")


def _against(target: int, die: Die, modifiers: tuple[int, ...], caption: str) -> Roll:
    total = die.face + sum(modifiers)
    working: tuple[Die | str, ...] = (die, *(part for modifier in modifiers for part in plus(modifier)))
    return Roll(working, total, caption, target, SUCCESS if total >= target else FAILURE)
