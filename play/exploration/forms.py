from django import forms

from campaign.feed.forms import SeenByForm
from campaign.web.edits import MODIFIER, NumberField, clean
from campaign.web.forms import FlagField, LineField, TextField, cleaned
from characters.sheet.forms import CalledForm

A_YEAR = 365 * 24 * 60
MINUTES = NumberField("Time", -A_YEAR, A_YEAR)
UNITS = {"minutes": 1, "hours": 60, "days": 24 * 60}


class ClockForm(forms.Form):
    amount = MINUTES
    unit = TextField()

    def minutes(self) -> int:
        sent = cleaned(self)
        return int(clean(MINUTES, str(sent["amount"] * UNITS.get(sent["unit"], 1))))


class RestForm(CalledForm):
    night = FlagField()
    drink = FlagField()


class TendForm(forms.Form):
    uid = TextField()


class ConversationForm(SeenByForm):
    npc = LineField(label="Who", max_length=60, required=False)
    modifier = MODIFIER


class ExchangeForm(forms.Form):
    back = FlagField()
