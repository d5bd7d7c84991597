"""A campaign's random tables: those that come with its system, and the GM's own."""

import hashlib
from dataclasses import asdict, astuple, dataclass

from django.http import Http404

from campaign import feed, hub
from campaign.audience import GMS
from campaign.feed import OPENLY, Privacy, Speaker
from campaign.models import Campaign, Member
from campaign.models.campaigns import new_uid
from campaign.topics import RULES, TABLES
from rules.dice import Roller
from rules.refusal import Refusal
from rules.tables import Outcome, Table, roll_on

MOST_TABLES = 500


@dataclass(frozen=True)
class Listing:
    key: str
    title: str
    dice: str
    is_rule: bool  # the system rolls on it, so players can read it
    is_stored: bool


def listed(campaign: Campaign) -> list[Listing]:
    standard = campaign.system.tables
    found = {key: Listing(key, table.title, table.dice, True, False) for key, table in standard.items()}
    for key, title, dice in campaign.tables.values_list("key", "title", "dice"):
        found[key] = Listing(key, title, dice, key in standard, True)
    return sorted(found.values(), key=lambda listing: (listing.is_rule, listing.title.casefold()))


def find(campaign: Campaign, key: str) -> Table:
    if stored := campaign.tables.filter(key=key).first():
        return stored.as_table()
    if key not in campaign.system.tables:
        raise Http404
    return campaign.system.tables[key]


def version(table: Table) -> str:
    return hashlib.sha256(repr(table).encode()).hexdigest()[:16]


def save(gm: Member, table: Table, key: str = "", base: str = "") -> None:
    """Add a table or, given its key and the version that the editor started from, replace one."""
    campaign = gm.campaign
    if not table.title:
        raise Refusal("Give the table a name.")
    if key and version(find(campaign, key)) not in (base, version(table)):
        raise Refusal("Someone else changed this table meanwhile. Save yours as a new table, to keep both.")
    if not key and campaign.tables.count() >= MOST_TABLES:
        raise Refusal(f"A campaign holds at most {MOST_TABLES} tables. Delete one first.")
    content = asdict(table) | {"rows": [astuple(row) for row in table.rows]}
    campaign.tables.update_or_create(key=key or new_uid(), defaults=content)
    _changed(gm, key)


def delete(gm: Member, key: str) -> None:
    """One that replaced a table of the system's gives way to the original."""
    find(gm.campaign, key)
    if gm.campaign.tables.filter(key=key).delete()[0]:
        _changed(gm, key)


def roll(
    member: Member,
    key: str,
    modifier: int,
    roller: Roller,
    *,
    privacy: Privacy = OPENLY,
    character: Speaker | None = None,
    news: str = "",
) -> Outcome:
    table = find(member.campaign, key)
    outcome = roll_on(table, modifier, roller)
    feed.post(
        member,
        "table-roll",
        news or f"rolls on {table.title}",
        character=character,
        rolls=[outcome.roll, *outcome.inner],
        privacy=privacy,
        result=outcome.text,
    )
    return outcome


def _changed(gm: Member, key: str) -> None:
    hub.changed(gm.campaign_id, TABLES, audience=GMS)
    if key in gm.campaign.system.tables:
        feed.post(gm, "house-rule", f"changes the table “{find(gm.campaign, key).title}”")
        hub.changed(gm.campaign_id, RULES)
