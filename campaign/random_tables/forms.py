from dataclasses import replace

from django import forms

from campaign.feed.forms import SeenByForm
from campaign.feed.posting import GM_ONLY, Privacy
from campaign.models import Member
from campaign.web.edits import MODIFIER
from campaign.web.forms import FlagField, LineField, TextField, cleaned
from rules.random_tables.table import Table
from rules.readers.tables import read_table


class TableForm(forms.Form):
    title = LineField(label="Name", max_length=80, required=False)
    text = TextField()
    replacing = TextField()
    base = TextField()

    def table(self) -> Table:
        table = read_table(cleaned(self)["text"])
        return replace(table, title=cleaned(self)["title"] or table.title)


class RollForm(SeenByForm):
    modifier = MODIFIER
    in_secret = FlagField()

    def privacy(self, member: Member) -> Privacy:
        return GM_ONLY if cleaned(self)["in_secret"] else super().privacy(member)
