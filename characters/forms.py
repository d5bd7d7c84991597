from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from django import forms

from campaign.edits import MODIFIER, NumberField
from campaign.forms import LineField, cleaned
from campaign.models import Member
from characters import editing, health
from characters.models import Fighter
from rules import notation
from rules.creation import Question, Step
from rules.dice import Roll, Roller
from rules.refusal import Refusal
from rules.sheet import Edge
from rules.sheet_limits import LONGEST_SKILL, LONGEST_SPELL, MOST_COUNTED, MOST_HP


class EdgeForm(forms.Form):
    steps = NumberField("Steps", -5, 5, required=False)
    modifier = MODIFIER
    target = NumberField("Target", 1, 99, required=False)
    unsuspecting = forms.BooleanField(required=False)

    def edge(self) -> Edge:
        values = cleaned(self)
        return Edge(values["steps"] or 0, values["modifier"] or 0, values["target"], values["unsuspecting"])


def edge_in(data: Mapping[str, Any]) -> Edge:
    """Most rolls have none, and needn't pay for a form."""
    return EdgeForm(data).edge() if any(data.get(name) for name in EdgeForm.base_fields) else Edge()


class AdjustForm(forms.Form):
    counter = forms.ChoiceField(choices=[(name, name) for name in editing.COUNTERS])
    amount = NumberField("Amount", 1, MOST_COUNTED)
    sign = forms.TypedChoiceField(choices=[(1, "add"), (-1, "take off")], coerce=int)


class HarmForm(forms.Form):
    amount = forms.CharField(label="Amount", error_messages={"required": "Type how much, such as 3 or d6."})

    def deal(self, member: Member, fighter: Fighter, roller: Roller) -> None:
        amount, rolls = self._rolled(roller)
        if "heal" in self.data:
            health.heal(member, fighter, amount, rolls)
        else:
            health.damage(member, fighter, amount, roller, rolls, self.data.get("defence", ""))

    def _rolled(self, roller: Roller) -> tuple[int, Sequence[Roll]]:
        typed = cleaned(self)["amount"]
        if notation.is_roll(typed):
            roll = notation.roll(notation.read(typed), roller)
            return max(roll.total, 0), [roll]
        if not typed.isdecimal() or len(typed) > 9 or int(typed) > MOST_HP:
            raise Refusal(f"Type a number up to {MOST_HP:,}, or dice such as 2d6.")
        return int(typed), []


class SkillForm(forms.Form):
    skill = LineField(label="Skill", max_length=LONGEST_SKILL)


class WordsForm(forms.Form):
    words = LineField(label="Magic words", max_length=500)


class MoveForm(forms.Form):
    zone = forms.CharField(max_length=20)
    before = forms.IntegerField(required=False)


class JoinForm(forms.Form):
    stack = forms.IntegerField()


class SpellForm(forms.Form):
    """Materials come as `material-<item id>`: how many of that stack may be spent."""

    name = LineField(label="Name", max_length=LONGEST_SPELL)
    waive = forms.BooleanField(required=False)

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        for name in data:
            item_id = name.removeprefix("material-")
            if item_id != name and item_id.isdecimal() and len(item_id) < 19:
                self.fields[name] = NumberField("Materials", 0, 9999, required=False)

    def offered(self) -> dict[int, int]:
        return {
            int(name.removeprefix("material-")): quantity
            for name, quantity in cleaned(self).items()
            if name.startswith("material-") and quantity
        }


class BuildForm(forms.Form):
    """A system's creation steps. Every answer is optional: the dice fill the gaps."""

    def __init__(self, steps: Sequence[Step], data: Any) -> None:
        super().__init__(data)
        self._steps = steps
        self.fields.update({q.key: field_for(q) for step in steps for q in step.questions})

    def steps(self) -> Iterator[tuple[Step, list[forms.BoundField]]]:
        for step in self._steps:
            yield step, [self[question.key] for question in step.questions]


def field_for(question: Question) -> forms.Field:
    if question.choices:
        choices = [("", "Roll for it"), *((choice, choice) for choice in question.choices)]
        return forms.ChoiceField(label=question.label, choices=choices, required=False)
    widget = forms.TextInput(
        {"placeholder": "As rolled" if question.dice else "Leave blank to roll", "autocomplete": "off"}
    )
    return LineField(label=question.label, max_length=question.longest, required=False, widget=widget)
