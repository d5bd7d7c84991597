"""A campaign's random tables: those that come with its system, and the GM's own."""

import hashlib
from dataclasses import asdict, astuple, dataclass, replace
from functools import partial

from django.db.models import Max
from django.db.models.functions import Left
from django.http import Http404

from campaign.access import Viewer
from campaign.feed import posting
from campaign.feed.audience import GMS
from campaign.feed.posting import OPENLY, Privacy, Speaker
from campaign.history import versions
from campaign.history.versions import LongText, Restorable
from campaign.models import Campaign, Member
from campaign.models.campaigns import new_uid
from campaign.random_tables.entries import HOUSE_RULE, TABLE_ROLL
from rules.dice import Roller
from rules.random_tables.rolling import Outcome, roll_on
from rules.random_tables.table import LONGEST_TITLE, Table, write_table
from rules.readers.tables import read_table
from rules.refusal import Refusal

MOST_TABLES = 500
MOST_DELETED = 30  # that can be brought back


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
    if not (table := _lookup(campaign, key)):
        raise Http404
    return table


def _lookup(campaign: Campaign, key: str) -> Table | None:
    stored = campaign.tables.filter(key=key).first()
    return stored.as_table() if stored else campaign.system.tables.get(key)


def fingerprint(table: Table) -> str:
    return hashlib.sha256(repr(table).encode()).hexdigest()[:16]


def deleted(campaign: Campaign) -> list[tuple[str, str]]:
    """The key and the title of each that can be brought back, the latest first."""
    earlier = campaign.versions.filter(kind="table")
    gone = earlier.exclude(owner__in=campaign.tables.values("key")).exclude(
        owner__in=list(campaign.system.tables)
    )
    last = earlier.filter(pk__in=gone.values("owner").annotate(last=Max("pk")).values("last"))
    openings = last.order_by("-pk").values_list("owner", Left("text", LONGEST_TITLE))
    return [(key, opening.partition("\n")[0]) for key, opening in openings]


def save(gm: Member, table: Table, key: str = "", base: str = "") -> None:
    """Add a table or, given its key and the fingerprint that the editor started from, replace one."""
    if not table.title:
        raise Refusal("Give the table a name.")
    if key and fingerprint(find(gm.campaign, key)) not in (base, fingerprint(table)):
        raise Refusal("Someone else changed this table meanwhile. Save yours as a new table, to keep both.")
    _write(gm, key or new_uid(), table)


def delete(gm: Member, key: str) -> None:
    """One that replaced a table of the system's gives way to the original."""
    find(gm.campaign, key)
    before = _long_text(gm.campaign, key)
    if stored := gm.campaign.tables.filter(key=key).first():
        stored.delete()
        versions.keep(gm, before, "")
        for old_key, _ in deleted(gm.campaign)[MOST_DELETED:]:
            versions.forget(gm.campaign_id, old_key)
        _tell_if_a_rule(gm, key)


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
    result = TABLE_ROLL(news or f"rolls on {table.title}", result=outcome.text)
    posting.post(member, result, character=character, rolls=[outcome.roll, *outcome.inner], privacy=privacy)
    return outcome


@versions.finds("table")
def _find_versions(viewer: Viewer, key: str) -> Restorable:
    if not viewer.is_gm:
        raise Http404
    current = _long_text(viewer.campaign, key)
    if not current.text and not viewer.campaign.versions.filter(kind="table", owner=key).exists():
        raise Http404
    label = current.text.partition("\n")[0] or "A deleted table"
    write, editor = (
        partial(_write, viewer.member, key),
        viewer.url_of("edit-table", key),
    )
    return Restorable(current, label, write, read=_from_text, then_go_to=editor)


def _long_text(campaign: Campaign, key: str) -> LongText:
    table = _lookup(campaign, key)
    return LongText(campaign.pk, "table", key, _as_text(table) if table else "", GMS)


def _as_text(table: Table) -> str:
    """Its name on a line, and then its rows as the editor has them."""
    return f"{table.title}\n{write_table(replace(table, title=''))}"


def _from_text(text: str) -> Table:
    title, _, rows = text.partition("\n")
    return replace(read_table(rows), title=title[:LONGEST_TITLE])


def _write(gm: Member, key: str, table: Table) -> None:
    campaign = gm.campaign
    before = _long_text(campaign, key)
    if not before.text and campaign.tables.count() >= MOST_TABLES:
        raise Refusal(f"A campaign holds at most {MOST_TABLES} tables. Delete one first.")
    versions.keep(gm, before, _as_text(table))
    content = asdict(table) | {"rows": [astuple(row) for row in table.rows]}
    campaign.tables.update_or_create(key=key, defaults=content)
    _tell_if_a_rule(gm, key)


def _tell_if_a_rule(gm: Member, key: str) -> None:
    if key in gm.campaign.system.tables:
        posting.post(gm, HOUSE_RULE(f"changes the table “{find(gm.campaign, key).title}”"))
