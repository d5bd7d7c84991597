"""A night's recap, from what the whole table saw. It is the same for everyone, and so safe to pass on."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from campaign import feed, retelling
from campaign.escaping import as_text
from campaign.models import GameSession, Member
from campaign.retelling import Told

MOST_ENTRIES = 5000
MOST_DICE = 8
# Rolls that say something about luck, and in which high is good unless they show otherwise.
TRIED = ("check", "dice", "attack", "first-cast", "call-test", "call-flight")
NOTED = (
    "spell-made",
    "spell-withdrawn",
    "foes",
    "encounter-end",
    "damage",
    "fate",
    "loot",
    "xp",
    "quest",
    "undo",
)


@dataclass(frozen=True)
class Recap:
    session: GameSession
    sections: list[tuple[str, list[str]]]

    @property
    def markdown(self) -> str:
        parts = [f"# {as_text(str(self.session))}", self.session.prose.strip()]
        for heading, lines in self.sections:
            parts.append("\n".join([f"## {heading}", *(f"- {as_text(line)}" for line in lines)]))
        return "\n\n".join(filter(None, parts)) + "\n"


def recap(member: Member, session: GameSession) -> Recap:
    public = session.campaign.entries.filter(session.span, private=False)
    notable = public.filter(feed.still_standing(member.campaign_id), kind__in=TRIED + NOTED).order_by(
        "sequence"
    )
    told = _without_the_undone(list(notable.values_list("uid", "kind", "data")[:MOST_ENTRIES]))
    sections = {
        "Who played": [
            ", ".join(public.values_list("author__name", flat=True).distinct().order_by("author__name"))
        ],
        "Spells": _spells(told),
        "Fights": list(_fights(told)),
        "Flights": [
            data["verdict"]["text"] for kind, data in told if kind == "call-flight" and "verdict" in data
        ],
        "Who fell": list(dict.fromkeys(_fallen(told))),
        "Quests": [f"{data['speaker']} {data['text']}" for kind, data in told if kind == "quest"],
        "Loot": [f"{data['speaker']}: {data['haul']}" for kind, data in told if kind == "loot"],
        "XP": _xp(told),
        "Luck": _luck(told),
    }
    return Recap(session, [(heading, lines) for heading, lines in sections.items() if any(lines)])


def _without_the_undone(entries: list[tuple[str, str, Told]]) -> list[tuple[str, Told]]:
    undos = (data for _, kind, data in entries if kind == "undo")
    is_undone = {data.get("undone") or data.get("redone"): "undone" in data for data in undos}
    return [(kind, data) for uid, kind, data in entries if not is_undone.get(uid)]


def _spells(told: list[tuple[str, Told]]) -> list[str]:
    spells: dict[tuple[str, str], str] = {}
    for kind, data in told:
        key = (data["speaker"], data.get("spell", ""))
        if kind == "spell-made":
            spells[key] = "invented, and not yet cast"
        elif kind == "spell-withdrawn":
            spells.pop(key, None)
        elif kind == "first-cast":
            outcome = "twisted" if data["card"]["gm_side"] else "worked as intended"
            spells[key] = f"{'invented, and ' * (key in spells)}{outcome}. {data['card']['text']}"
    return [f"{caster}’s {spell}: {story}" for (caster, spell), story in spells.items()]


def _fights(told: list[tuple[str, Told]]) -> Iterator[str]:
    met: list[str] = []
    for kind, data in told:
        if kind == "foes":
            met.append(data["foes"])
        elif kind == "encounter-end":
            foes, rounds = ", ".join(met) or data.get("foes", "Unseen foes"), data["rounds"]
            yield foes + f", over {rounds} round{'s' * (rounds > 1)}" * bool(rounds)
            met = []


def _fallen(told: list[tuple[str, Told]]) -> Iterator[str]:
    fates = {data["speaker"]: data.get("fate") for kind, data in told if kind == "fate"}
    yield from (f"{data['fallen']}: {data['verdict']['text']}" for _, data in told if "fallen" in data)
    yield from (f"{name} died" for name, fate in fates.items() if fate == "dead")


def _xp(told: list[tuple[str, Told]]) -> list[str]:
    earned: Counter[str] = Counter()
    for kind, data in told:
        earned.update({row["name"]: data["each"] for row in data["rows"]} if kind == "xp" else {})
    return [f"{name}: {xp:,}" for name, xp in earned.items()]


def _luck(told: list[tuple[str, Told]]) -> list[str]:
    rated = [
        (odds, data, row, roll)
        for kind, data in told
        if kind in TRIED
        for row, roll in retelling.rolls_in(data)
        if roll not in data.get("defence_rolls", ()) and (odds := _as_good_and_as_bad(roll))
    ]
    lines = []
    for side, title in enumerate(("Luckiest", "Unluckiest") if len(rated) > 1 else ()):
        odds, data, row, roll = min(rated, key=lambda each: each[0][side])
        who = (
            f"{row['name']}, {retelling.speaker(data)}"
            if row
            else f"{data['speaker']}, {data.get('text', 'dice')}"
        )
        lines.append(
            f"{title}: {who.rstrip('!')}. {retelling.roll_text(roll)} (1 in {round(1 / odds[side]):,})"
        )
    return lines


def _as_good_and_as_bad(roll: Told) -> tuple[Fraction, Fraction] | None:
    """The chances of doing at least this well, and at least this badly."""
    dice = [part for part in roll["working"] if not isinstance(part, str)]
    if not 0 < len(dice) <= MOST_DICE or not all(die["counts"] and 3 < die["sides"] <= 100 for die in dice):
        return None
    high, low = _tails(tuple(sorted(die["sides"] for die in dice)), sum(die["face"] for die in dice))
    passed = roll["verdict"] and roll["verdict"]["tone"] != "bad"
    low_is_good = roll["target"] is not None and passed != (roll["total"] >= roll["target"])
    return (low, high) if low_is_good else (high, low)


@lru_cache(maxsize=2048)
def _tails(dice: tuple[int, ...], total: int) -> tuple[Fraction, Fraction]:
    ways = [1]  # by sum
    for sides in dice:
        ways = [sum(ways[max(target - sides, 0) : target]) for target in range(len(ways) + sides)]
    return Fraction(sum(ways[total:]), sum(ways)), Fraction(sum(ways[: total + 1]), sum(ways))
