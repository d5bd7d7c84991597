"""A night's fights: who was fought, and for how long. Only foes who came into view are ever known here."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from campaign.feed.kinds import any_of
from characters.health.entries import DAMAGE
from play.encounters.creatures import counted
from play.encounters.entries import ATTACK, ENCOUNTER_END, FOE_EXIT, FOES, INITIATIVE
from play.recaps.night import REACH, Event, Night

BLOWS = (ATTACK, DAMAGE)


@dataclass
class Foe:
    name: str
    came_in_round: int
    fought: bool = False
    left: bool = False


@dataclass
class Fight:
    began_earlier: bool
    foes: dict[str, Foe] = field(default_factory=dict)
    rounds: int = 0
    is_over: bool = False
    went_on_tonight: bool = False
    had_a_mistake: bool = False
    had_blows: bool = False

    def follow(self, event: Event) -> None:
        if event.kind in BLOWS:
            self._strike(event)
            return
        self.went_on_tonight |= event.is_tonight
        if event.kind == FOES:
            self._enter(event)
        elif event.kind == FOE_EXIT:
            self._exit(event)
        elif event.kind == INITIATIVE:
            self.rounds += 1
        else:
            self._end(event)

    @property
    def is_worth_telling(self) -> bool:
        was_only_a_mistake = self.had_a_mistake and not self.foes and not self.had_blows
        return self.went_on_tonight and not was_only_a_mistake

    def line(self, names: dict[str, str]) -> str:
        foes = Counter(names.get(uid, foe.name) for uid, foe in self.foes.items())
        parts = [counted(foes) or "Unseen foes"]
        if self.began_earlier:
            parts.append("carried over")
        if not self.is_over:
            parts.append(f"unfinished in round {self.rounds}" if self.rounds else "unfinished")
        elif self.rounds:
            parts.append("over 1 round" if self.rounds == 1 else f"over {self.rounds} rounds")
        return ", ".join(parts)

    def _enter(self, event: Event) -> None:
        # The first release named them all in one text, and didn't say when one was removed.
        for uid, name in event.told.get("creatures", {event.uid: event.told["foes"]}).items():
            self.foes[uid] = Foe(name, self.rounds)

    def _strike(self, event: Event) -> None:
        self.had_blows = True
        for uid in self.foes.keys() & event.subjects:
            self.foes[uid].fought = True
            self.went_on_tonight |= event.is_tonight

    def _exit(self, event: Event) -> None:
        """A foe that is removed was a mistake, unless it fought, fell or stayed for a whole round."""
        for uid in self.foes.keys() & event.told["creatures"].keys():
            foe = self.foes[uid]
            foe.name, foe.left = event.told["creatures"][uid], True
            if not (foe.fought or event.told["down"] or self.rounds > foe.came_in_round + 1):
                self.had_a_mistake = True
                del self.foes[uid]
            elif not event.is_tonight:
                del self.foes[uid]
        # With no round going and no foe left, there is no encounter for the GM to end.
        self.is_over = not self.rounds and all(foe.left for foe in self.foes.values())

    def _end(self, event: Event) -> None:
        self.is_over, self.rounds = True, event.told["rounds"]
        standing = event.told.get("creatures", {})
        if not self.foes:
            self.foes = {uid: Foe(name, 0) for uid, name in standing.items()}
        for uid in self.foes.keys() & standing.keys():
            self.foes[uid].name = standing[uid]


def lines(night: Night) -> list[str]:
    return [fight.line(night.foe_names) for fight in _fights(night) if fight.is_worth_telling]


def _fights(night: Night) -> Iterator[Fight]:
    """From the last encounter that ended before tonight, since the next may still have been going on."""
    earliest = max(night.first - REACH, 1)
    ends = night.public.filter(any_of(ENCOUNTER_END), sequence__range=(earliest, night.first - 1))
    since = ends.values_list("sequence", flat=True).last() or earliest
    entries = night.entries(since).filter(any_of(FOES, FOE_EXIT, INITIATIVE, ENCOUNTER_END, *BLOWS))
    fight = None
    for event in night.read(entries, untold=(INITIATIVE, *BLOWS)):
        if not fight and event.kind in (FOES, INITIATIVE):
            fight = Fight(began_earlier=not event.is_tonight)
        if fight:
            fight.follow(event)
            if fight.is_over:
                yield fight
                fight = None
    if fight:
        yield fight
