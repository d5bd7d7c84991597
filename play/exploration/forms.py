from django import forms

from campaign.web.edits import MODIFIER
from campaign.web.forms import LineField


class ConversationForm(forms.Form):
    npc = LineField(label="Who", max_length=60, required=False)
    modifier = MODIFIER
