from collections.abc import Iterator, Sequence
from typing import Any

from django import forms

from campaign.web.forms import FlagField, LineField, TextField, cleaned
from characters.models import Character
from rules.parts.creation import Question, Step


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


class HandOverForm(forms.Form):
    player = TextField()


class FateForm(forms.Form):
    dead = FlagField()
    deleted = FlagField()

    def fate(self) -> Character.Fate:
        pressed = cleaned(self)
        if pressed["dead"]:
            return Character.Fate.DEAD
        return Character.Fate.DELETED if pressed["deleted"] else Character.Fate.RETIRED


class PortraitForm(forms.Form):
    remove = FlagField()
