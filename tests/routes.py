"""Every route, who may use it, and a request that works for them. The access and leak tests walk this."""

from dataclasses import dataclass, field, replace
from enum import Enum
from operator import itemgetter as prop

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import URLResolver, get_resolver, reverse

from tests.props import WEBHOOK, picture


class Open(Enum):
    TO_ANYONE = "anyone"
    TO_ACCOUNTS = "anyone who is signed in"
    TO_THE_TABLE = "every member"
    TO_ITS_PLAYER = "the character's player and the GM"
    TO_THE_GM = "the GM"


ANYONE, ACCOUNTS, TABLE, KEEPER, GM = Open


@dataclass(frozen=True)
class Route:
    open_to: Open
    method: str
    fields: dict = field(default_factory=dict)
    system: str = "frankenrules"  # one under which it works
    using: dict = field(default_factory=dict)  # the props for URL arguments, where they aren't the usual ones


def get(open_to, **using):
    return Route(open_to, "get", using=using)


def post(open_to, using=None, **fields):
    return Route(open_to, "post", fields, using=using or {})


def house(route):
    return replace(route, system="house-rules")


SETTLED = {"spell_id": "settled"}

ROUTES = {
    "home": get(ANYONE),
    "demo": post(ANYONE),
    "health": get(ANYONE),
    "sign-up": get(ANYONE),
    "sign-in": get(ANYONE),
    "sign-in-link": get(ANYONE, token="sign_in_token"),
    "sign-out": post(ANYONE),
    "remember": post(ANYONE, name="frankensheet_hide_secrets", value="1"),
    "campaign-name": get(TABLE),
    "join": get(ANYONE),
    "claim-seat": get(ANYONE),
    "await-seat": get(ANYONE),
    "account": get(ACCOUNTS),
    "device-link": post(ACCOUNTS),
    "new-campaign": get(ACCOUNTS),
    "import-campaign": post(ACCOUNTS, file=picture),
    "delete-account": post(ACCOUNTS),
    "campaign-bin": post(ACCOUNTS),
    # The table and its feed
    "table": get(TABLE),
    "party": get(TABLE),
    "catch-up": get(TABLE),
    "older": get(TABLE),
    "audiences": get(TABLE),
    "say": post(TABLE, line="d6", to="everyone"),
    "reveal": post(GM, {"uid": "secret_roll"}),
    "dashboard": get(GM),
    # Members
    "members": get(GM),
    "reset-invite": post(GM),
    "remove-member": post(GM),
    "change-role": post(GM, role="player"),
    "prompts": get(TABLE),
    "answer-claim": post(GM, grant=""),
    # Sheets
    "build": get(TABLE),
    "create-character": post(TABLE),
    "sheet": get(TABLE),
    "roll": post(KEEPER, option="ordinary:Lore", to="everyone"),
    "sheet-field": post(KEEPER, field="level", value="2", base="1"),
    "adjust": post(KEEPER, counter="gold", amount="1", sign="1"),
    "harm": post(KEEPER, amount="1"),
    "add-skill": post(KEEPER, skill="Sailing"),
    "remove-skill": post(KEEPER, skill="Sailing"),
    "hand-over": post(GM, player=prop("member_id")),
    "put-away": post(KEEPER),
    "bequeath": post(GM, using={"character_id": "deleted"}),
    "bring-back": post(KEEPER),
    # Gear
    "add-item": post(KEEPER, line="Rope"),
    "item": get(KEEPER),
    "item-field": post(KEEPER, field="note", value="Notched", base=""),
    "move-item": post(KEEPER, zone="pockets"),
    "delete-item": post(KEEPER),
    "use-item": post(KEEPER),
    "fetch-item": post(KEEPER, {"item_id": "stored"}),
    "cancel-fetch": post(KEEPER),
    "attack": post(KEEPER, to="everyone"),
    # Spells
    "add-words": post(KEEPER, words="Moth"),
    "forget-word": post(KEEPER, word="Door"),
    "blank-card": get(KEEPER),
    "quote-spell": get(KEEPER),
    "make-spell": post(KEEPER, name="Moth Door", intent="Moths."),
    "reword-spell": post(KEEPER, field="intent", value="Ajar.", base="The lock springs open."),
    "withdraw-spell": post(KEEPER),
    "cast": post(KEEPER, SETTLED, again=""),
    "desk": get(GM),
    "rewrite-side": get(GM),
    "write-side": post(GM, field="modifier", value="1", base="0"),
    "seal": post(GM, intent="The lock springs open."),
    "waive": post(GM),
    "show-side": post(GM, SETTLED),
    # Wounds
    "roll-wound": post(KEEPER),
    "keep-wound": post(KEEPER),
    "reword-wound": post(KEEPER, field="text", value="Sore", base="Winded"),
    "dismiss-wound": post(KEEPER),
    # Rules and tables
    "rules": get(TABLE),
    "amend-rules": get(GM),
    "set-house-rule": post(GM, field="ready_slots", value="5", base="4"),
    "reset-house-rule": post(GM, rule="ready_slots"),
    "tables": get(GM),
    "pick-table": get(GM),
    "new-table": get(GM),
    "edit-table": get(GM),
    "preview-table": post(GM, text="1 Rain\n2 Fog"),
    "save-table": post(GM, title="Weather", text="1 Rain\n2 Fog"),
    "roll-table": post(GM, to="gm"),
    "delete-table": post(GM),
    # Calls and conversations
    "new-call": get(GM),
    "call-odds": get(GM),
    "ask": post(GM, test="Lore", called=prop("odile")),
    "answer-call": post(KEEPER, uid=prop("odile")),
    "close-call": post(GM, roll=""),
    "new-conversation": get(GM),
    "begin-conversation": post(GM, to="gm"),
    "count-exchange": post(GM),
    "end-conversation": post(GM),
    # Encounters
    "fight": get(TABLE),
    "encounter": get(GM),
    "next-round": post(GM, round="0"),
    "end-encounter": post(GM),
    "add-creatures": post(GM, line="Rat, HP 1"),
    "reveal-foes": post(GM),
    "forget-creature": post(GM),
    "creature": get(GM),
    "creature-field": post(GM, field="hp", value="4", base="5"),
    "harm-creature": post(GM, amount="1"),
    "remove-creature": post(GM),
    "aim": get(GM),
    "creature-attack": post(GM, aim=prop("odile"), to="everyone"),
    "choose-victim": get(GM, uid="blow"),
    "apply-damage": post(GM, {"uid": "blow"}, aim=prop("odile")),
    # Loot and history
    "stash": get(TABLE),
    "rewards": get(GM),
    "find-loot": post(TABLE, items="Goblet"),
    "give-gold": post(KEEPER, amount="1", **{"from": prop("odile")}),
    "share-out": post(TABLE, called=prop("odile")),
    "award-xp": post(GM, amount="10", called=prop("odile")),
    "give-item": post(KEEPER),
    "split-stack": post(KEEPER),
    "history": get(TABLE),
    "undo": post(KEEPER),
    "manage": get(KEEPER),
    "set-portrait": post(KEEPER, file=picture),
    "write-epitaph": post(KEEPER, field="epitaph", value="Alas", base=""),
    "purge-character": post(KEEPER, {"character_id": "deleted"}),
    "graveyard": get(TABLE),
    # The journal, sessions and search
    "journal": get(TABLE),
    "new-page": post(TABLE, title="Ferry"),
    "page": get(TABLE),
    "page-field": post(TABLE, field="body", value="Wet", base=""),
    "versions": get(TABLE, owner="page_uid"),
    "restore-version": post(TABLE),
    "quest-done": post(TABLE, done=""),
    "share-page": post(GM),
    "show-page": post(TABLE),
    "delete-page": post(TABLE),
    "restore-page": post(TABLE, {"page_uid": "deleted_page"}),
    "purge-page": post(GM, {"page_uid": "deleted_page"}),
    "add-picture": post(TABLE, file=picture),
    "picture": get(TABLE),
    "show-picture": post(TABLE),
    "remove-picture": post(TABLE),
    "sessions": get(TABLE),
    "session-now": get(TABLE),
    "session": get(TABLE),
    "start-session": post(GM),
    "end-session": post(GM),
    "reopen-session": post(GM),
    "session-field": post(GM, field="title", value="Rain", base=""),
    "log": get(TABLE),
    "log-markdown": get(TABLE),
    "log-csv": get(TABLE),
    "luck": get(TABLE),
    "search": get(TABLE),
    "settings": get(GM),
    "rename-campaign": post(GM, field="name", value="Ash", base="The Red Marches"),
    "delete-campaign": post(GM),
    # In and out
    "export": get(GM),
    "sheet-text": get(TABLE),
    "paste-sheet": get(TABLE),
    "upload": post(TABLE, file=lambda props: SimpleUploadedFile("t.txt", b"Name: Tam")),
    "preview-sheet": post(TABLE, text="Name: Tam\nHP 3"),
    "import-sheet": post(TABLE, text="Name: Tam\nHP 3"),
    "print-sheet": get(TABLE),
    "print-blank": get(TABLE),
    "print-cards": get(TABLE),
    "print-desk": get(GM),
    "settle-card": post(GM, {"spell_id": "imported"}),
    # Discord
    "discord": get(GM),
    "connect-discord": post(GM, address=WEBHOOK),
    "choose-mirrored": post(GM, category="Chat", mirrored="on"),
    "test-discord": post(GM),
    "disconnect-discord": post(GM),
    # Time
    "advance-clock": post(GM, amount="10"),
    "who-rests": get(GM),
    "rest": house(post(KEEPER, called=prop("odile"))),
    "tend": house(post(TABLE, uid=prop("downed"))),
    "plan": house(post(KEEPER, uid=prop("odile"), plan="A spell")),
    "plan-for-foes": house(post(GM)),
    "count": house(post(GM, number="1")),
    "roll-ahead": house(post(TABLE)),
    "learn-spell": house(post(KEEPER, name="Light")),
    "forget-spell": house(post(KEEPER, {"spell_id": "known"})),
}


def url_map(patterns=None, inherited=()):
    """The arguments of each route, by its name."""
    found = {}
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        arguments = (*inherited, *pattern.pattern.converters)
        if isinstance(pattern, URLResolver):
            found |= url_map(pattern.url_patterns, arguments)
        else:
            found[pattern.name] = arguments
    return found


def request(client, name, props, **options):
    route = ROUTES[name]
    url = reverse(name, kwargs={key: props[route.using.get(key, key)] for key in url_map()[name]})
    fields = {key: value(props) if callable(value) else value for key, value in route.fields.items()}
    return getattr(client, route.method)(url, fields, **options)
