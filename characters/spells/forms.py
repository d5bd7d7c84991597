from typing import Any

from django import forms

from campaign.web.edits import NumberField
from campaign.web.forms import FlagField, LineField, TextField, cleaned
from characters.spells import spellcraft
from rules.sheet_limits import LONGEST_SPELL


class WordsForm(forms.Form):
    words = LineField(label="Magic words", max_length=500)


class WordForm(forms.Form):
    word = TextField()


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


class NewSpellForm(SpellForm):
    intent = forms.CharField(label=spellcraft.INTENT.label)

    def clean_intent(self) -> Any:
        return spellcraft.INTENT.clean(self.cleaned_data["intent"])


class CastForm(forms.Form):
    way = TextField()
    boost = TextField()
    again = FlagField()


class SealForm(forms.Form):
    intent = TextField()  # as the GM last read it


class SettleForm(forms.Form):
    twisted = FlagField()
