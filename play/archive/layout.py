"""What an export holds: each table, in an order in which a row comes after those that it refers to."""

from dataclasses import dataclass

from django.db.models import Model

from campaign.models import (
    Campaign,
    Change,
    Entry,
    GameSession,
    Link,
    Member,
    Page,
    PageName,
    Picture,
    RandomTable,
    Tally,
    Version,
)
from characters.models import Character, Draft, GmSide, Item, Spell, Stash, Wound
from play.models import Conversation, Creature, OpenCall, Round, SavedCreature

FORMAT = "frankensheet-campaign"
MOST_BYTES = 500 * 1024**2  # from a browser
VERSION = 2


@dataclass(frozen=True)
class Part:
    name: str
    model: type[Model]
    columns: tuple[str, ...]
    left_out: tuple[str, ...] = ()
    path: str = "campaign"  # from a row to its campaign
    batch: int = 0  # for what is too large to hold at once: how many rows to read at a time


def _part(
    name: str, model: type[Model], columns: str, left_out: str = "", path: str = "campaign", batch: int = 0
) -> Part:
    return Part(name, model, tuple(columns.split()), tuple(left_out.split()), path, batch=batch)


FIGHTER = "uid name hp max_hp stats skills traits"

PARTS = (
    _part(
        "campaign",
        Campaign,
        "name system_key house_rules round clock created_at",
        left_out="invite_token is_demo deleted unseated_since sequence last_used_minute",
        path="pk",
    ),
    _part("member", Member, "uid name role removed", left_out="user"),
    _part("table", RandomTable, "key title dice rows note"),
    _part("session", GameSession, "number title prose started_at first_sequence last_sequence"),
    _part("tally", Tally, "sequence counts"),
    _part(
        "character",
        Character,
        f"{FIGHTER} player fate died epitaph portrait description level xp gold words notes private_notes",
    ),
    _part("draft", Draft, "member rolls", path="member__campaign"),
    _part("wound", Wound, "uid character modifier text kept", path="character__campaign"),
    _part(
        "item",
        Item,
        "uid character name kind quantity slots damage value armour bulky resource note gm_note "
        "zone inside rounds_to_fetch position",
    ),
    _part("stash", Stash, "uid gold"),
    _part(
        "spell",
        Spell,
        "uid character name intent state created_at price terms paid_gold paid_materials modifier casts "
        "shown_side",
        path="character__campaign",
    ),
    _part("gm_side", GmSide, "spell text", path="spell__character__campaign"),
    _part("creature", Creature, f"{FIGHTER} is_hireling hidden number damage note"),
    _part("saved_creature", SavedCreature, "name line"),
    _part("round", Round, "verdict turns count"),
    _part("call", OpenCall, "kind answers edge blind rows entry_uid"),
    _part("conversation", Conversation, "npc attitude exchanges private confidant"),
    _part(
        "page",
        Page,
        "uid author kind done gm_only deleted updated_at title body gm_body players_links",
        left_out="words gm_words",
        batch=100,
    ),
    _part("page_name", PageName, "page folded secret", path="page__campaign", batch=2000),
    _part("link", Link, "page folded secret", path="page__campaign", batch=2000),
    _part("picture", Picture, "uid page secret from_gm shown width height webp", batch=4),
    _part(
        "version",
        Version,
        "uid kind owner replaced_by replaced_at private confidant lost length text",
        batch=20,
    ),
    _part(
        "change",
        Change,
        "uid member created_at subject readers text news news_entry replacement undoable undone steps",
        batch=200,
    ),
    _part(
        "entry",
        Entry,
        "sequence uid created_at kind author subjects private confidant replaces data gm_data",
        left_out="words gm_words",
        batch=1000,
    ),
)
