import re

from django import forms
from django.http import QueryDict

from campaign.web.edits import NumberField
from campaign.web.forms import FlagField, TextField, cleaned
from characters.sheet.forms import CalledForm
from rules.dice import Roll, Roller, notation
from rules.parts.gear import Gear
from rules.readers import coins
from rules.readers.item_line import read_item
from rules.refusal import Refusal
from rules.rule_set import RuleSystem
from rules.sheet_limits import MOST_COUNTED

BULLET = re.compile(r"^\s*[-*•]\s")
AMOUNT = NumberField("Amount", 1, MOST_COUNTED)
MOST_AT_ONCE = 50


class FindForm(forms.Form):
    items = TextField()
    gold = forms.CharField(required=False)
    to = TextField()

    def loot(self, system: RuleSystem, roller: Roller) -> tuple[list[Gear], int, list[Roll]]:
        """The items, the gold, and the dice that were rolled for it. Any line may name gold."""
        sent = cleaned(self)
        lines = [BULLET.sub("", line) for line in sent["items"].splitlines() if line.strip()]
        if len(lines) > MOST_AT_ONCE:
            raise Refusal(f"Add at most {MOST_AT_ONCE} items at a time.")
        typed = sent["gold"] or "0"
        items, amounts = [], [coins.read_gold(coins.amount_in(typed) or typed)]
        for line in lines:
            if amount := coins.amount_in(line):
                amounts.append(coins.read_gold(amount))
            else:
                items.append(read_item(line, system.gear.recognise))
        rolls = [notation.roll(each, roller) for each in amounts if not isinstance(each, int)]
        gold = sum(each for each in amounts if isinstance(each, int))
        return items, gold + sum(max(roll.total, 0) for roll in rolls), rolls


class SplitForm(forms.Form):
    how_many = NumberField("How many", 1, 9999, required=False)


class GiveForm(SplitForm):
    to = TextField()
    from_stash = FlagField()


class GoldForm(forms.Form):
    amount = AMOUNT
    to = TextField()

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data)
        self.fields["from"] = TextField()


class AwardForm(CalledForm):
    amount = AMOUNT
    shared = FlagField()
