from django import forms

from campaign.feed.forms import SeenByForm
from campaign.models import Member
from campaign.web.edits import NumberField
from campaign.web.forms import FlagField, TextField, cleaned
from characters.models import Fighter
from play import access

ROUND = NumberField("Round", 0, 1_000_000)


class RoundForm(forms.Form):
    round = ROUND


class CountForm(forms.Form):
    number = ROUND


class PlanForm(forms.Form):
    uid = TextField()
    plan = TextField()
    advantage = NumberField("Bonus", -1, 1, required=False)


class AddCreaturesForm(forms.Form):
    line = TextField()
    side = TextField()
    save = FlagField()


class RevealForm(forms.Form):
    uid = forms.Field(required=False)  # None when it isn't sent, which means every foe


class RemoveForm(forms.Form):
    dead = FlagField()


class AttackForm(SeenByForm):
    aim = TextField()

    def target(self, member: Member) -> Fighter | None:
        uid = cleaned(self)["aim"]
        return access.find(member, uid) if uid else None


class DamageForm(forms.Form):
    aim = TextField()
    defence = TextField()
