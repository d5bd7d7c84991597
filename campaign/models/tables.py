from django.db import models

from campaign.models.campaigns import Campaign
from campaign.models.shown import Shown
from rules.random_tables.table import Row, Table


class RandomTable(Shown):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="tables", db_index=False)
    # The key of one of the system's own tables, if it replaces that.
    key = models.SlugField(max_length=20, db_index=False)
    title = models.CharField(max_length=80)
    dice = models.CharField(max_length=200)
    rows = models.JSONField()
    note = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="one_table_for_each_key")]

    def __str__(self) -> str:
        return self.title

    def as_table(self) -> Table:
        return Table(self.title, self.dice, tuple(Row(*row) for row in self.rows), self.note)
