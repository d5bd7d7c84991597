"""Foes and hirelings, written in one line: `3 Card guard, HP 5, AC 14, d6, Alertness d8`."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from rules.readers.item_line import DICE, read_damage, take_count
from rules.refusal import Refusal
from rules.sheet import Stat
from rules.sheet_limits import MOST_HP

LONGEST_LINE = 500
LONGEST_NAME = 50
MOST_AT_ONCE = 30

HP = r"hp|hit points?"
FLAGS = re.compile(r"\b(hidden|hireling)s?\b", re.I)
HIDDEN = re.compile(r"\b(?:hidden|hiding)\b", re.I)
OTHER_LABELS = "hd|ml|morale|mv|thac0"
DAMAGE = re.compile(rf"(?:\b(?:damage|dmg):?\s*)?(?<![\w+])({DICE})(?:\s*(?:damage|dmg)\b)?", re.I)
PUNCTUATION = re.compile(r"[,;:()\[\]|\t\0]+")


@dataclass(frozen=True, kw_only=True)
class CreatureStat(Stat):
    default: int
    spelled: str = ""  # a pattern for the ways in which people label it


@dataclass(frozen=True)
class Vocabulary:
    """The numbers that a system's creatures have."""

    example: str
    stats: Mapping[str, CreatureStat]
    skills: Sequence[str] = ()
    skill_dice: Sequence[int] = ()
    damage: str = "d6"
    # Works out further stats, such as maximums, from those in the line.
    extras: Callable[[Mapping[str, int]], Mapping[str, int]] = lambda stats: {}


@dataclass(frozen=True)
class Statblock:
    """Only what the line says: the rest comes from a saved creature or the defaults."""

    name: str
    count: int = 1
    hp: str = ""  # a number, or dice to roll for each
    damage: str = ""
    stats: Mapping[str, int] = field(default_factory=dict)
    skills: Mapping[str, int] = field(default_factory=dict)
    note: str = ""
    hidden: bool = False
    hireling: bool = False

    def over(self, saved: "Statblock") -> "Statblock":
        return replace(
            self,
            name=saved.name,
            hp=self.hp or saved.hp,
            damage=self.damage or saved.damage,
            stats={**saved.stats, **self.stats},
            skills={**saved.skills, **self.skills},
            note=self.note or saved.note,
        )

    def line(self, vocabulary: Vocabulary) -> str:
        stats = (f"{vocabulary.stats[key].label} {value}" for key, value in self.stats.items())
        skills = (f"{skill} d{sides}" for skill, sides in self.skills.items())
        return ", ".join(filter(None, (self.name, f"HP {self.hp}", *stats, self.damage, *skills, self.note)))


class _Line:
    """A line from which each part is cut once it is understood, so that it isn't read twice."""

    def __init__(self, text: str) -> None:
        self.text = text.replace("−", "-").replace("–", "-")

    def take(self, pattern: str | re.Pattern[str]) -> str:
        found = re.search(pattern, self.text, re.I if isinstance(pattern, str) else 0)
        if not found:
            return ""
        self.text = f"{self.text[: found.start()]}\0{self.text[found.end() :]}"
        return found[1]

    def labelled(self, label: str, value: str) -> str:
        """`AC 14` or `14 AC`. The second must stand alone between commas, or `5 HP 14 AC` is misread."""
        return self.take(rf"(?<=[,;:(|\0])\s*({value})\s*(?:{label})(?=\s*(?:[,;)|\0]|$))") or self.take(
            rf"\b(?:{label})\s*[:=]?\s*({value})(?![\w/.]\d|\w)"
        )


def read_creature(text: str, vocabulary: Vocabulary) -> Statblock:
    """Whatever isn't understood becomes the note."""
    if len(text) > LONGEST_LINE:
        raise Refusal(f"A creature is one line of at most {LONGEST_LINE} characters.")
    line = _Line(text)
    hp = line.labelled(HP, rf"{DICE}|\d+")
    hit_dice = line.labelled("hd", r"\d+")
    spare = [f"HD {hit_dice}"] if hp and hit_dice else []
    hp = hp or (hit_dice and f"{hit_dice}d8")
    skills = {
        skill: _skill_die(skill, die, vocabulary)
        for skill in vocabulary.skills
        if (die := line.labelled(re.escape(skill), r"1?d\d+"))
    }
    stats = {
        key: _in_range(stat, int(value))
        for key, stat in vocabulary.stats.items()
        if stat.spelled and (value := line.labelled(stat.spelled, r"[-+]?\d+"))
    }
    damage = line.take(DAMAGE)
    name, *rest = (" ".join(part.split()).strip(".") for part in PUNCTUATION.split(line.text.lstrip("-*• ")))
    flags = {part.casefold().rstrip("s") for part in rest if FLAGS.fullmatch(part)}
    # Any mention of hiding counts: a foe hidden by mistake is easily shown, but not the other way round.
    hidden = bool(HIDDEN.search(name)) or any(HIDDEN.match(part) for part in rest)
    name, count = take_count(" ".join(word for word in name.split() if word != "hidden"))
    return _checked(
        Statblock(
            name,
            count=1 if count is None else count,
            hp=hp if hp.isdecimal() else read_damage(hp),
            damage=read_damage(damage),
            stats=stats,
            skills=skills,
            note=", ".join(part for part in (*spare, *rest) if part and not FLAGS.fullmatch(part)),
            hidden=hidden,
            hireling="hireling" in flags,
        ),
        vocabulary,
    )


def _skill_die(skill: str, die: str, vocabulary: Vocabulary) -> int:
    sides = int(die.casefold().partition("d")[2])
    if sides not in vocabulary.skill_dice:
        raise Refusal(
            f"{skill} is one of {', '.join(f'd{sides}' for sides in vocabulary.skill_dice)}, not {die}."
        )
    return sides


def _in_range(stat: Stat, value: int) -> int:
    if not stat.lowest <= value <= stat.highest:
        raise Refusal(f"{stat.label} is a number from {stat.lowest} to {stat.highest}, not {value}.")
    return value


def _checked(block: Statblock, vocabulary: Vocabulary) -> Statblock:
    if not block.name or block.name.isdecimal():
        raise Refusal(f"Start with a name, as in “{vocabulary.example}”.")
    if len(block.name) > LONGEST_NAME:
        raise Refusal(f"A creature’s name is at most {LONGEST_NAME} characters. Put a comma after it.")
    labels = "|".join(filter(None, (HP, OTHER_LABELS, *(stat.spelled for stat in vocabulary.stats.values()))))
    if re.search(rf"\d\s*(?:{labels})\b|\b(?:{labels})\s*[-+]?\d", block.name, re.I):
        raise Refusal(f"Players would see “{block.name}”, numbers and all. Put a comma after the name.")
    if not 1 <= block.count <= MOST_AT_ONCE:
        raise Refusal(f"Add from 1 to {MOST_AT_ONCE} at a time.")
    if block.hp.isdecimal() and not 1 <= int(block.hp) <= MOST_HP:
        raise Refusal(f"HP is a number from 1 to {MOST_HP:,}.")
    return block
