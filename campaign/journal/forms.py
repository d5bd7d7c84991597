from django import forms

from campaign.journal import pages
from campaign.models import Page
from campaign.web.forms import FlagField, TextField


class ShelfForm(forms.Form):
    shelf = TextField()
    page = TextField()


class ShareForm(forms.Form):
    shared = FlagField()


class NewPageForm(ShareForm):
    title = pages.TITLE
    kind = TextField()

    def clean_kind(self) -> str:
        kind: str = self.cleaned_data["kind"]
        return kind if kind in Page.Kind.values else Page.Kind.NOTE


class QuestForm(forms.Form):
    done = FlagField()


class PictureForm(forms.Form):
    secret = FlagField()
