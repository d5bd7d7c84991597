from django import forms

from campaign.feed import chat
from campaign.feed.posting import Privacy
from campaign.models import Member
from campaign.web.forms import TextField, cleaned

LONGEST_LINE = 2000


class SeenByForm(forms.Form):
    to = TextField()

    def privacy(self, member: Member) -> Privacy:
        return chat.privacy_for(member, cleaned(self)["to"])


class SayForm(SeenByForm):
    line = forms.CharField(label="Message", max_length=LONGEST_LINE)


class CatchUpForm(forms.Form):
    after = TextField()
