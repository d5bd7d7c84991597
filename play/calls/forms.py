from collections.abc import Sequence
from typing import Any

from django import forms

from campaign.web.forms import FlagField, TextField, cleaned
from characters.models import Fighter
from characters.sheet.forms import EdgeForm
from rules.parts.calls import Call, CallKind


class CallForm(EdgeForm):
    blind = forms.BooleanField(required=False)

    def __init__(self, kind: CallKind, party: Sequence[Fighter], data: Any) -> None:
        super().__init__(data)
        self.kind, self.party = kind, party
        self.fields["called"] = forms.MultipleChoiceField(
            label="Who rolls", choices=[(fighter.uid, str(fighter)) for fighter in party], required=False
        )
        for question in kind.questions:
            choices = [(choice, choice) for choice in question.choices]
            self.fields[question.key] = forms.ChoiceField(label=question.label, choices=choices)

    def questions(self) -> list[forms.BoundField]:
        return [self[question.key] for question in self.kind.questions]

    def edges(self) -> list[forms.BoundField]:
        return [self[name] for name in self.kind.edges]

    def answers(self) -> dict[str, str]:
        return {question.key: cleaned(self)[question.key] for question in self.kind.questions}

    def fighters(self) -> list[Fighter]:
        return [fighter for fighter in self.party if fighter.uid in cleaned(self)["called"]]

    def call(self) -> Call:
        return self.kind.make(self.answers(), self.edge())


class AnswerForm(forms.Form):
    uid = TextField()
    option = TextField()


class CloseForm(forms.Form):
    roll = FlagField()
