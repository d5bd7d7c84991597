"""Who acts first. It is rolled again every round."""

from collections.abc import Sequence

from rules.dice import Die, Roll, Roller, Tone, Verdict
from rules.parts.initiative import Lookout, SideOrder
from rules.sets.frankenrules.checks import ALERTNESS, die_for
from rules.sheet import Sheet


def party_acts_first(party: int, foes: int) -> bool:
    """The higher roll goes first. Players win even ties, the GM odd ones."""
    return party % 2 == 0 if party == foes else party > foes


class OpposedAlertness:
    def roll(self, party: Sequence[Sheet], foes: Sequence[Sheet], roller: Roller) -> SideOrder:
        ours, theirs = _lookout(party, roller), _lookout(foes, roller)
        first = party_acts_first(ours.roll.total, theirs.roll.total)
        text = "Party first" if first else "Foes first"
        if ours.roll.total == theirs.roll.total:
            text = f"{'Even' if first else 'Odd'} tie: {text.lower()}"
        return SideOrder(ours, theirs, Verdict(text, Tone.GOOD if first else Tone.BAD))


def _lookout(side: Sequence[Sheet], roller: Roller) -> Lookout:
    """The member with the largest Alertness die rolls for the side."""
    dice = [die_for(sheet, ALERTNESS) for sheet in side]
    die = Die(max(dice), roller(max(dice)))
    return Lookout(dice.index(die.sides), Roll((die,), die.face, f"{ALERTNESS} d{die.sides}"))
