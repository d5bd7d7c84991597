"""How often each face has come up, by player.

Counts are folded into a tally every so often, so that a chart never reads more than the newest entries.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from campaign.feed import wording
from campaign.models import Campaign, Entry, Member, Tally
from rules.dice import SHAPES

FOLD_EVERY = 200
GMS, EVERYONE = "gm", "all"

# Keyed by "reader roller sides face". A reader is GMS, EVERYONE, or the uid of the one player in on a secret.
Counts = Counter[str]


@dataclass(frozen=True)
class Spread:
    sides: int
    counts: tuple[int, ...]

    @property
    def rolls(self) -> int:
        return sum(self.counts)

    @property
    def mean(self) -> float:
        return sum(face * count for face, count in enumerate(self.counts, 1)) / self.rolls

    @property
    def fair_mean(self) -> float:
        return (self.sides + 1) / 2


def fold(campaign_id: int) -> None:
    tally = Tally.objects.filter(campaign_id=campaign_id).first() or Tally(campaign_id=campaign_id)
    counts, tally.sequence = _brought_up_to_date(tally)
    tally.counts = dict(+counts)
    tally.save()


def spreads(member: Member) -> list[tuple[str, str, list[Spread]]]:
    """For the whole table, and then for each who has rolled, from the rolls that this member may see."""
    campaign: Campaign = member.campaign
    counts, _ = _brought_up_to_date(
        Tally.objects.filter(campaign=campaign).first() or Tally(campaign=campaign)
    )
    readers = (GMS,) if member.is_gm else (EVERYONE, member.uid)
    faces: dict[str, Counter[tuple[int, int]]] = defaultdict(Counter)
    for key, count in (+counts).items():
        reader, roller, sides, face = key.split(" ")
        for whose in ("table", roller) if reader in readers else ():
            faces[whose][int(sides), int(face)] += count
    names = {"table": "The whole table", **dict(campaign.members.order_by("pk").values_list("uid", "name"))}
    return [(uid, name, list(_spreads(faces[uid]))) for uid, name in names.items() if uid in faces]


def _spreads(faces: Counter[tuple[int, int]]) -> Iterator[Spread]:
    for sides in SHAPES:
        if any(counts := tuple(faces[sides, face] for face in range(1, sides + 1))):
            yield Spread(sides, counts)


def _brought_up_to_date(tally: Tally) -> tuple[Counts, int]:
    entries = Entry.objects.filter(campaign_id=tally.campaign_id).defer("words", "gm_words")
    newer = list(entries.filter(sequence__gt=tally.sequence).order_by("sequence"))
    uids = dict(Member.objects.filter(campaign_id=tally.campaign_id).values_list("pk", "uid"))
    counts: Counts = Counter(tally.counts)
    for entry in newer:
        counts.update(_faces(entry, uids))
    # An entry repeats the dice of the one that it replaces.
    for forerunner in entries.filter(uid__in=[entry.replaces for entry in newer if entry.replaces]):
        counts.subtract(_faces(forerunner, uids))
    return counts, newer[-1].sequence if newer else tally.sequence


def _faces(entry: Entry, uids: dict[int, str]) -> Iterator[str]:
    tellings = {GMS: entry.told(to_gm=True)}
    if not entry.private or entry.confidant_id:
        tellings[uids[entry.confidant_id] if entry.confidant_id else EVERYONE] = entry.data
    for reader, told in tellings.items():
        for row, roll in wording.rolls_in(told):
            roller = row.get("player", "") if row else uids[entry.author_id]
            for die in roll["working"]:
                if not isinstance(die, str) and die["sides"] in SHAPES:
                    yield f"{reader} {roller} {die['sides']} {die['face']}"
