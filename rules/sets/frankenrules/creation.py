"""Making a character. The author's own procedure isn't in the post, so all of this is ours."""

from collections.abc import Sequence

from rules.dice import Die, Roll, Roller, pick, plus
from rules.parts import names
from rules.parts.creation import Answers, NewCharacter, Question, Step
from rules.parts.gear import Gear
from rules.refusal import Refusal
from rules.sets.frankenrules import catalogue, lists
from rules.sets.frankenrules.checks import CHAIN
from rules.sheet import Sheet

RAISED_SKILLS = {"best_skill": 10, "second_skill": 8, "third_skill": 8}
WORD_LISTS = {"deed": lists.DEEDS, "quality": lists.QUALITIES, "thing": lists.THINGS}
STARTING_STATS = {"pluck": 1, "attack": 1, "armour_adjustment": 0}
WEAPONS = {f"{weapon.name} ({weapon.damage})": weapon for weapon in catalogue.WEAPONS}


def steps(skills: Sequence[str]) -> tuple[Step, ...]:
    return (
        Step(
            "Who are you?",
            "A name, and what you were before you took to adventuring.",
            (Question("name", "Name"), Question("description", "Description", longest=120)),
        ),
        Step(
            "What are you good at?",
            "Every skill starts at d6. Raise one to d10 and two to d8.",
            tuple(Question(key, f"d{sides} in", tuple(skills)) for key, sides in RAISED_SKILLS.items()),
        ),
        Step(
            "What do you fight with?",
            "You also get a backpack, clothes, food, torches and a few things rolled from the gear list.",
            (Question("weapon", "Weapon", tuple(WEAPONS)),),
        ),
        Step(
            "Which magic words do you know?",
            "Spells are named with these. You will find more.",
            tuple(Question(key, f"A {key}", words) for key, words in WORD_LISTS.items()),
        ),
        Step(
            "Roll the rest",
            "1d6+2 HP and 3d6×10 gp, rolled where the table can see. Pluck and attack are +1.",
        ),
    )


def create(skills: Sequence[str], answers: Answers, roller: Roller) -> NewCharacter:
    hp_die = Die(6, roller(6))
    hp = Roll((hp_die, *plus(2)), hp_die.face + 2, "HP")
    gold_dice = tuple(Die(6, roller(6)) for _ in range(3))
    gold = Roll((*gold_dice, "× 10"), 10 * sum(die.face for die in gold_dice), "gp")
    return NewCharacter(
        name=answers.get("name") or names.rolled(roller),
        description=answers.get("description") or pick(lists.PASTS, roller),
        sheet=Sheet(hp.total, hp.total, STARTING_STATS, _skill_dice(skills, answers, roller)),
        gold=gold.total,
        kit=_kit(WEAPONS[answers.get("weapon") or pick(tuple(WEAPONS), roller)], roller),
        words=tuple(answers.get(key) or pick(words, roller) for key, words in WORD_LISTS.items()),
        rolls=(hp, gold),
    )


def _skill_dice(skills: Sequence[str], answers: Answers, roller: Roller) -> dict[str, int]:
    chosen = [answers[key] for key in RAISED_SKILLS if answers.get(key)]
    if len(set(chosen)) < len(chosen):
        raise Refusal("Raise three different skills: one to d10 and two to d8.")
    dice = dict.fromkeys(skills, CHAIN[0])
    for key, sides in RAISED_SKILLS.items():
        unraised = [skill for skill in skills if dice[skill] == CHAIN[0] and skill not in chosen]
        dice[answers.get(key) or pick(unraised, roller)] = sides
    return dice


def _kit(weapon: Gear, roller: Roller) -> tuple[Gear, ...]:
    tool = pick(catalogue.TOOLS, roller)
    other_tool = pick([other for other in catalogue.TOOLS if other != tool], roller)
    basics = (catalogue.BACKPACK, catalogue.CLOTHES, weapon, catalogue.RATIONS, catalogue.TORCHES)
    return (*basics, tool, other_tool, pick(catalogue.TRINKETS, roller))
