from django.db import models
from django.utils import timezone

from campaign.models.campaigns import Campaign, Member, new_uid


class Version(models.Model):
    """What a long text said before someone changed it. See campaign/history/versions.py."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="versions", db_index=False)
    uid = models.CharField(max_length=16, default=new_uid)
    kind = models.SlugField(max_length=20, db_index=False)
    # A page's or a character's uid, a session's number, or a table's or a house rule's key.
    owner = models.SlugField(max_length=20, db_index=False)
    replaced_by = models.ForeignKey(Member, models.RESTRICT, related_name="+")
    replaced_at = models.DateTimeField(default=timezone.now)
    private = models.BooleanField(default=True)
    confidant = models.ForeignKey(Member, models.RESTRICT, null=True, related_name="+")
    lost = models.PositiveIntegerField(default=0)  # how many of its letters the change took away
    length = models.PositiveIntegerField()  # so that thinning needn't read the text
    text = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "uid"], name="one_version_for_each_uid")]
        indexes = [models.Index(fields=["campaign", "kind", "owner"], name="versions_by_text")]

    def __str__(self) -> str:
        return f"{self.kind} {self.owner} before {self.replaced_at}"
