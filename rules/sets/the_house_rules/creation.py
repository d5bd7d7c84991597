"""Making a character, in the post's five steps. The names, origins and reasons to roll on are ours."""

from rules.dice import Roller, pick
from rules.parts import names
from rules.parts.creation import Answers, NewCharacter, Question, Step, number_answer
from rules.readers.item_line import read_item
from rules.refusal import Refusal
from rules.sets.the_house_rules import catalogue
from rules.sets.the_house_rules.checks import ATTRIBUTES
from rules.sets.the_house_rules.classes import CharacterClass
from rules.sets.the_house_rules.options import Options
from rules.sheet import Sheet

NUMBERS = (
    *(Question(attribute, attribute.upper(), dice="4d4") for attribute in ATTRIBUTES),
    Question("hp", "HP", dice="d6"),
)
REASONS = names.listed(
    "Answers, Coin, Duty, Faith, Family, Freedom, Glory, Home, Love, Penance, Revenge, Spite"
)
ORIGINS = names.listed(
    """The salt marshes, A drowned village, The high pastures, A travelling fair, The old capital,
    The tin mines, A border fort, The river barges, A plague town, The far side of the wood, A lighthouse,
    The debtors’ quarter"""
)


def steps(options: Options) -> tuple[Step, ...]:
    classes = options.classes
    kits = " ".join(f"{each.name}: {', '.join(each.gear) or 'no gear'}." for each in classes)
    spells = tuple(f"{spell} ({each.name})" for each in classes for spell in each.spells)
    return (
        Step(
            "Roll your scores", "4d4 each for STR, DEX and CHA, and 1d6 HP. Or type what you rolled.", NUMBERS
        ),
        Step(
            "Choose a class",
            f"It gives you abilities and gear. {kits}",
            (Question("class", "Class", tuple(each.name for each in classes)),)
            + ((Question("spell", "Spell, if your class has one", spells),) if spells else ()),
        ),
        Step(
            "Choose a skill",
            "One of your class’s. It starts at d6.",
            (
                Question(
                    "skill", "Skill", tuple(f"{s} ({each.name})" for each in classes for s in each.skills)
                ),
            ),
        ),
        Step("Give a reason", "Why do you adventure? One word.", (Question("reason", "For…", longest=30),)),
        Step(
            "Who are you?",
            "A name, and where you come from.",
            (Question("name", "Name"), Question("origin", "Origin")),
        ),
    )


def create(options: Options, answers: Answers, roller: Roller) -> NewCharacter:
    numbers = {question.key: number_answer(question, answers, roller) for question in NUMBERS}
    scores = {attribute: numbers[attribute][0] for attribute in ATTRIBUTES}
    chosen = _class(options, answers, roller)
    skill = _of_class(answers, "skill", chosen) or pick(chosen.skills, roller)
    spells = [_of_class(answers, "spell", chosen) or pick(chosen.spells, roller)] if chosen.spells else []
    traits = {
        "class": chosen.name,
        "reason": answers.get("reason") or pick(REASONS, roller),
        "origin": answers.get("origin") or pick(ORIGINS, roller),
        "attuned": "".join(spells),
    }
    stats = scores | {f"max_{key}": score for key, score in scores.items()}
    hp = numbers["hp"][0]
    return NewCharacter(
        name=answers.get("name") or names.rolled(roller),
        description="",
        sheet=Sheet(hp, hp, stats | {"armour": 0, "down": 0, "minutes_down": 0}, {skill: 6}, traits=traits),
        gold=0,
        kit=tuple(read_item(line, catalogue.recognise) for line in chosen.gear),
        spells=tuple(spells),
        rolls=tuple(roll for _, roll in numbers.values() if roll),
    )


def _class(options: Options, answers: Answers, roller: Roller) -> CharacterClass:
    """A skill or a spell that was chosen decides the class, if that was left to the dice."""
    picked = [answers[key] for key in ("skill", "spell") if answers.get(key)]
    implied = [each for each in options.classes if picked and picked[0].endswith(f" ({each.name})")]
    return (
        options.class_named(answers["class"])
        if answers.get("class")
        else pick(implied or options.classes, roller)
    )


def _of_class(answers: Answers, key: str, chosen: CharacterClass) -> str:
    answer = answers.get(key, "")
    if answer and not answer.endswith(f" ({chosen.name})"):
        raise Refusal(f"{answer} isn’t a {chosen.name}’s {key}. Choose one of theirs, or roll for it.")
    return answer.removesuffix(f" ({chosen.name})")
