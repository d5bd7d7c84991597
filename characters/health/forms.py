from collections.abc import Sequence

from django import forms

from campaign.models import Member
from campaign.web.forms import FlagField, TextField, cleaned
from characters.health import hit_points
from characters.models import Fighter
from rules.dice import Roll, Roller, notation
from rules.refusal import Refusal
from rules.sheet_limits import MOST_HP


class HarmForm(forms.Form):
    amount = forms.CharField(label="Amount", error_messages={"required": "Type how much, such as 3 or d6."})
    heal = FlagField()
    defence = TextField()

    def deal(self, member: Member, fighter: Fighter, roller: Roller) -> None:
        amount, rolls = self._rolled(roller)
        if cleaned(self)["heal"]:
            hit_points.heal(member, fighter, amount, rolls)
        else:
            hit_points.damage(member, fighter, amount, roller, rolls, cleaned(self)["defence"])

    def _rolled(self, roller: Roller) -> tuple[int, Sequence[Roll]]:
        typed = cleaned(self)["amount"]
        if notation.is_roll(typed):
            roll = notation.roll(notation.read(typed), roller)
            return max(roll.total, 0), [roll]
        if not typed.isdecimal() or len(typed) > 9 or int(typed) > MOST_HP:
            raise Refusal(f"Type a number up to {MOST_HP:,}, or dice such as 2d6.")
        return int(typed), []
