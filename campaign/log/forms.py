from django import forms
from django.http import QueryDict

from campaign.feed.kinds import Category
from campaign.log.filters import Search, search_words
from campaign.models import Campaign
from campaign.web.forms import TextField, cleaned
from rules.refusal import Refusal


class SessionForm(forms.Form):
    session = forms.CharField(required=False)


class FilterForm(SessionForm):
    q = TextField()
    character = TextField()
    kind = TextField()

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data)
        self.fields["from"] = TextField()

    def search(self, campaign: Campaign) -> Search:
        sent = cleaned(self)
        number, sessions = sent["session"], campaign.sessions.defer("prose")
        session = sessions.filter(number=int(number[:9])).first() if number.isdecimal() else None
        if number and not session:
            raise Refusal("There is no session with that number.")
        category = sent["kind"] if sent["kind"] in tuple(Category) else ""
        return Search(search_words(sent["q"]), sent["character"][:16], category, session)


class LuckForm(forms.Form):
    of = TextField()
