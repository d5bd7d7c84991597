from collections.abc import Mapping
from typing import Any

from django import forms

from campaign.feed.forms import SeenByForm
from campaign.web.edits import MODIFIER, NumberField
from campaign.web.forms import LineField, TextField, cleaned
from characters.sheet import editing
from rules.sheet import Edge
from rules.sheet_limits import LONGEST_SKILL, MOST_COUNTED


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


class SkillForm(forms.Form):
    skill = LineField(label="Skill", max_length=LONGEST_SKILL)


class RemoveSkillForm(forms.Form):
    skill = TextField()


class CheckForm(SeenByForm):
    option = TextField()


class CalledForm(forms.Form):
    """The uids of those who were ticked in a list of the party."""

    called = forms.Field(required=False, widget=forms.CheckboxSelectMultiple)
